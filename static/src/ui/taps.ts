// One tap does one thing. No screen has to ask for this: every control is guarded, unless it is
// inside an element with `data-repeats`. The guard only takes pointers away, so keyboards and
// screen readers never wait for it.

const GUARD_MS = 400;
// Storage that hangs must not leave a dead spot on the screen.
const LONGEST_STORING_MS = 5000;
const QUICKER_THAN_A_FINGER_MS = 30;
const CONTROLS = "button, a, summary, label.tick, label.button, [type=checkbox], [type=radio]";

export interface Point {
  clientX: number;
  clientY: number;
}

let stored: () => Promise<unknown> | undefined = () => undefined;

const pause = (ms: number) => new Promise((done) => setTimeout(done, ms));

/** Resolves one guard time after what a tap has done is stored and drawn. */
async function guardTime(): Promise<void> {
  // The control's own handler has yet to run.
  await pause(0);
  await Promise.race([stored(), pause(LONGEST_STORING_MS)]);
  await new Promise(requestAnimationFrame);
  await pause(GUARD_MS);
}

/** Keeps pointers off a control. It counts, since a tap and news may both suspend one. */
function suspend(control: Element, until: Promise<unknown>): void {
  const count = (by: number) => {
    const reasons = Number(control.getAttribute("data-suspended")) + by;
    if (reasons) control.setAttribute("data-suspended", String(reasons));
    else control.removeAttribute("data-suspended");
  };
  count(1);
  void until.then(() => count(-1));
}

/** Lays an unseen disc under a finger, which takes its next tap whatever comes to lie there. */
export function shield({ clientX, clientY }: Point, until = guardTime()): void {
  const disc = document.createElement("div");
  disc.className = "tap-shield";
  disc.style.margin = `${clientY}px 0 0 ${clientX}px`;
  // The focus stays where the first tap put it.
  disc.onmousedown = (event) => event.preventDefault();
  // The desk's script runs before there is a body.
  document.documentElement.append(disc);
  void until.then(() => disc.remove());
}

/** A control that repeats is left open for as long as it stays under the finger. */
function shieldOnceMoved(control: Element, point: Point, until: Promise<void>): void {
  const watching = new MutationObserver(() => {
    if (control.contains(document.elementFromPoint(point.clientX, point.clientY))) return;
    watching.disconnect();
    shield(point);
  });
  watching.observe(document.body, { childList: true, characterData: true, subtree: true });
  void until.then(() => watching.disconnect());
}

/** Guards every tap on this page. `whenStored` resolves once nothing is waiting to be stored. */
export function guardTaps(whenStored = stored): void {
  stored = whenStored;
  const guard = (event: MouseEvent) => {
    const control = event.target instanceof Element && event.target.closest(CONTROLS);
    // A key that presses a control counts no clicks.
    if (!control || event.detail === 0) return;
    const until = guardTime();
    if (control.closest("[data-repeats]")) return shieldOnceMoved(control, event, until);
    const close = () => {
      suspend(control, until);
      shield(event, until);
    };
    // Closing costs a frame. A tap that stores something shares it with the result, if that is quick.
    const afterHandler = () => {
      const storing = stored();
      if (storing) void Promise.race([storing, pause(QUICKER_THAN_A_FINGER_MS)]).then(close);
      else close();
    };
    // The timer is for a tap that is stopped before it reaches the control.
    const handled = new Promise((done) => control.addEventListener("click", done, { once: true }));
    void Promise.race([handled, pause(0)]).then(afterHandler);
  };
  addEventListener("click", guard, true);
}

function buttons(): Map<Element, { box: DOMRect; text: string | null }> {
  return new Map(
    [...document.querySelectorAll("button")].map((button) => [
      button,
      { box: button.getBoundingClientRect(), text: button.textContent },
    ]),
  );
}

/**
 * Call just before news from elsewhere is drawn. Buttons that it brings, moves or renames are
 * suspended for the guard time, since a finger may already be on its way to what was there.
 */
export async function guardNews(): Promise<void> {
  const before = buttons();
  await pause(0);
  await new Promise(requestAnimationFrame);
  const until = pause(GUARD_MS);
  for (const [button, { box, text }] of buttons()) {
    const was = before.get(button);
    const moved = (from: DOMRect) =>
      Math.abs(from.x - box.x) > box.width / 2 || Math.abs(from.y - box.y) > box.height / 2;
    if (!was || was.text !== text || moved(was.box)) suspend(button, until);
  }
}
