import { newestFirst } from "../../game/game";
import { type Play, usePlay } from "../../game/play";
import { timeText } from "../../game/wording";
import { Icon } from "../../ui/Icon";
import { Takeover } from "../../ui/Takeover";

export const asRead = (notice: string) => ({ [`read:${notice}`]: true });

function unread({ game, phone }: Play) {
  const open = game.records.all("notice").filter((notice) => notice.open);
  return newestFirst(open.filter(({ id }) => !phone.held.marks.has(`read:${id}`)));
}

/**
 * Shows the storytellers' unread notices. A player can dismiss even a hold, since the phone may
 * lose its signal before the hold is lifted.
 */
export function Notices() {
  const play = usePlay();
  const waiting = unread(play);
  const notice = waiting.find(({ nature }) => nature === "hold") ?? waiting[0];
  if (!notice) return null;
  const read = () => play.mark(asRead(notice.id));
  const from = `${notice.by} · ${timeText(notice.at)}`;
  if (notice.nature === "hold") {
    return (
      <Takeover key={notice.id} title="Hold. Stop play.">
        <p class="billing words">{notice.text || "Stay where you are, and tell those near you."}</p>
        <p class="muted">{from}</p>
        <button type="button" class="primary low" onClick={read}>
          Understood
        </button>
      </Takeover>
    );
  }
  return (
    <aside class="over below-bar" aria-live="assertive">
      <div class="banner">
        <div class="grow">
          <p class="caption">{from}</p>
          <p class="words">{notice.text}</p>
        </div>
        <button type="button" class="quiet" aria-label="Close" onClick={read}>
          <Icon name="close" />
        </button>
      </div>
    </aside>
  );
}

export function HoldReminder() {
  const { game, link } = usePlay();
  const held = game.records.all("notice").some(({ open, nature }) => open && nature === "hold");
  if (!held) return null;
  return (
    <p class="banner alarm">
      <Icon name="warning" />
      {link.signal === "live" ? "Play is on hold." : "Play was on hold when this phone last heard."}
    </p>
  );
}
