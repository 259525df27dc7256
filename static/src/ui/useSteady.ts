import { useEffect, useState } from "preact/hooks";

const DOUBLE_TAP_MS = 400;

/**
 * False for a moment after mounting, and after `step` changes. A control that has just appeared
 * under a thumb must not take the second half of a double tap.
 */
export function useSteady(step: boolean | number): boolean {
  const [steadyAt, setSteadyAt] = useState<typeof step>();
  useEffect(() => {
    const timer = setTimeout(() => setSteadyAt(step), DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  }, [step]);
  return steadyAt === step;
}
