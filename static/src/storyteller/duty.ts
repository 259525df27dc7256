// A web page cannot wake a locked phone, so a storyteller on duty keeps theirs from locking.
import { useEffect } from "preact/hooks";
import { type Play, usePlay } from "../game/play";
import { workIn } from "../game/queue";

export const canStayAwake = "wakeLock" in navigator;

export function isOnDuty({ phone }: Play): boolean {
  return canStayAwake && phone.held.marks.get("duty") === true;
}

/** Keeps the screen on, and dim while it shows an empty queue. */
export function Duty(): null {
  const play = usePlay();
  const onDuty = isOnDuty(play);
  const dim = onDuty && !play.own && location.pathname === "/" && workIn(play.game) === 0;
  useEffect(() => {
    document.documentElement.toggleAttribute("data-dim", dim);
    return () => document.documentElement.removeAttribute("data-dim");
  }, [dim]);

  useEffect(() => {
    if (!onDuty) return;
    let lock: Promise<WakeLockSentinel | null> | undefined;
    // The browser releases the lock whenever the page is hidden, and may refuse it on low battery.
    const hold = () => {
      if (document.hidden) return;
      lock = navigator.wakeLock.request("screen").catch(() => {
        void play.mark({ duty: "refused" });
        return null;
      });
    };
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      void lock?.then((held) => held?.release());
    };
  }, [onDuty]);
  return null;
}
