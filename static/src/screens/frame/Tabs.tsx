import { usePlay } from "../../game/play";
import { workIn } from "../../game/queue";
import { Icon, type IconName } from "../../ui/Icon";

type Tab = [name: string, icon: IconName, path: string];

const PLAYERS: Tab[] = [
  ["Sheet", "sheet", "/"],
  ["People", "people", "/play/people"],
  ["Scan", "scan", "/play/scan"],
  ["Rolls", "rolls", "/play/rolls"],
  ["Badge", "badge", "/play/badge"],
];
const STORYTELLERS: Tab[] = [
  ["Queue", "queue", "/"],
  ["Characters", "people", "/play/characters"],
  ["Scan", "scan", "/play/scan"],
  ["Rolls", "rolls", "/play/rolls"],
  ["More", "more", "/play/more"],
];

export function Tabs() {
  const { game, own } = usePlay();
  const waiting = own ? 0 : workIn(game);
  return (
    <nav class="tabs">
      {(own ? PLAYERS : STORYTELLERS).map(([name, icon, path]) => (
        <a key={path} href={path} aria-current={location.pathname === path ? "page" : undefined}>
          <Icon name={icon} />
          {name}
          {path === "/" && waiting > 0 && <b class="tally">{waiting}</b>}
        </a>
      ))}
    </nav>
  );
}
