import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type Scale, Stepper } from "../../../ui/Stepper";

interface ToggleProps {
  /** Left out for a plain button. */
  on?: boolean;
  onTap: () => unknown;
  children: ComponentChildren;
}

export function Chip({ on, onTap, children }: ToggleProps) {
  return (
    <button type="button" aria-pressed={on} onClick={onTap}>
      {children}
    </button>
  );
}

export function Chips({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <fieldset class="chips">
      <legend class="caption">{label}</legend>
      {children}
    </fieldset>
  );
}

interface CountProps extends Scale {
  label: string;
  value: number;
  onChange: (value: number) => void;
}

/** Sends a tap on any of the screen's own buttons back to a number that has to be put right. */
function insist(event: Event): void {
  const button = (event.target as Element).closest(":is(main, .dock) button");
  const field = document.querySelector<HTMLElement>(".stepper [aria-invalid=true]");
  if (!button || !field || button.closest(".stepper")) return;
  event.stopPropagation();
  field.focus();
}

/** A stepper that only ever gives a figure. While none is typed, nothing can act on the last one. */
export function Count({ onChange, least = 0, ...stepper }: CountProps) {
  useLayoutEffect(() => {
    // A listener of its own, since the same function would be removed for every other field too.
    const listener = (event: Event) => insist(event);
    addEventListener("click", listener, true);
    return () => removeEventListener("click", listener, true);
  }, []);
  return <Stepper {...stepper} least={least} onChange={(to) => to === null || onChange(to)} />;
}

export function toggled<T>(list: T[], item: T): T[] {
  return list.includes(item) ? list.filter((one) => one !== item) : [...list, item];
}
