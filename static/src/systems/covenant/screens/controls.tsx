import type { ComponentChildren } from "preact";
import { RATING_LIMIT } from "../../../game/sheet";
import { Stepper } from "../../../ui/Stepper";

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

interface CountProps {
  label: string;
  value: number;
  least?: number;
  most?: number;
  onChange: (value: number) => void;
}

/** A stepper that stays between two ends. */
export function Count({ label, value, least = 0, most = RATING_LIMIT, onChange }: CountProps) {
  const bounded = (given: number | null) => onChange(Math.max(least, Math.min(most, given ?? 0)));
  return <Stepper label={label} value={value} onChange={bounded} />;
}

export function toggled<T>(list: T[], item: T): T[] {
  return list.includes(item) ? list.filter((one) => one !== item) : [...list, item];
}
