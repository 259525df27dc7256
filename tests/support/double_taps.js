// Watches one tap, and stops the page's clock short of 250 ms after it until `release`. However
// late a busy machine delivers the second tap, no longer wait that the first one began has ended.
() => {
  const STOPS_AT_MS = 250;
  const CONTROLS = "button, a, summary, [role=button], [type=checkbox], [type=radio], label";
  window.doubleTap?.release();
  const { setTimeout: set, clearTimeout: clear } = window;
  const [listening, held, clicks] = [new AbortController(), new Map(), []];
  const listen = (type, listener) =>
    addEventListener(type, listener, { capture: true, signal: listening.signal });
  let [leaving, second] = [false, Number.POSITIVE_INFINITY];

  window.setTimeout = (run, ms, ...given) => {
    if (clicks.length === 0 || !(ms > STOPS_AT_MS)) return set(run, ms, ...given);
    const go = () => run(...given);
    const id = set(() => (listening.signal.aborted ? go() : held.set(id, go)), ms);
    return id;
  };
  window.clearTimeout = (id) => (held.delete(id) ? undefined : clear(id));

  const note = ({ target, clientX: x, clientY: y, type, isTrusted }) => {
    const control = target.closest(CONTROLS);
    if (!control || !isTrusted || control.control?.matches("[type=file]")) return;
    // Keys that two players share act when a finger lifts, and may never get a click.
    if (type === "pointerup" && !control.closest(".facing")) return;
    const words = control.ariaLabel ?? (control.labels?.[0] ?? control).textContent;
    const screen = location.pathname.replace(
      /^(\/play)?(\/[a-z]*)(\/.*)?/,
      (_, _a, s, id) => s + (id ? "/" : ""),
    );
    const name = `${screen} ${control.parentElement.className}: ${words.trim().replace(/\d+/g, "N")}`;
    clicks.push({ control, name, x, y, repeats: control.closest("[data-repeats]") });
  };
  listen("pointerup", note);
  listen("click", note);
  listen("beforeunload", () => {
    leaving = true;
  });

  window.doubleTap = {
    /** Names the control that was tapped, unless it is one of these. */
    first(done) {
      const name = clicks[0]?.name;
      if (name && !done.includes(name)) return name;
      this.release();
      return null;
    },
    /** Where to tap again. Nowhere, if the page is going or the control is meant to repeat. */
    point() {
      const { control, repeats, x, y } = clicks[0];
      second = clicks.length;
      if (leaving || (repeats && control.contains(document.elementFromPoint(x, y)))) return null;
      return { x, y };
    },
    /** Lets the clock run on, and names whatever the second tap reached. */
    release() {
      if (listening.signal.aborted) return [];
      listening.abort();
      Object.assign(window, { setTimeout: set, clearTimeout: clear });
      for (const go of held.values()) set(go);
      return clicks.slice(second).map(({ name }) => name);
    },
  };
};
