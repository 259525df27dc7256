import { usePlay } from "../game/play";
import { agoText, timeText } from "../game/wording";
import { useClock } from "./useClock";

/** How old this phone's copy of the game is. */
export function Freshness() {
  const { link, phone } = usePlay();
  useClock();
  const { syncedAt } = phone.held.place;
  if (link.signal === "live") return <p class="small muted centred">This copy is up to date.</p>;
  return (
    <p class="banner small">
      This copy is from {timeText(syncedAt)}, {agoText(Date.now() - syncedAt)}.
    </p>
  );
}
