import { useEffect, useReducer } from "preact/hooks";

const TICK_MS = 15_000;

/** Redraws a component that shows an age, which grows with no news from the server. */
export function useClock(): void {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useEffect(() => {
    const timer = setInterval(() => document.hidden || redraw(), TICK_MS);
    return () => clearInterval(timer);
  }, []);
}
