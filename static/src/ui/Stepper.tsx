import { useId, useState } from "preact/hooks";
import { RATING_LIMIT } from "../game/sheet";
import { Icon } from "./Icon";

interface Props {
  label: string;
  /** Null while what is typed is not a figure, so that nobody rolls with a stale one. */
  value: number | null;
  onChange: (value: number | null) => void;
  /** Shows dots in place of the figure. */
  masked?: boolean;
}

function figureIn(text: string): number | null {
  if (!/^\s*[-+]?\d+\s*$/.test(text)) return null;
  // Adding 0 turns -0 into 0.
  return Math.abs(Number(text)) <= RATING_LIMIT ? Number(text) + 0 : null;
}

export function Stepper({ label, value, onChange, masked = false }: Props) {
  const id = useId();
  const [typed, setTyped] = useState<string | null>(null);
  const text = typed !== null && figureIn(typed) === value ? typed : String(value ?? "");
  const wrong = value === null && typed !== null;

  const step = (by: number) => {
    setTyped(null);
    onChange(Math.max(-RATING_LIMIT, Math.min(RATING_LIMIT, (value ?? 0) + by)));
  };
  const entry = {
    id,
    value: text,
    required: true,
    autocomplete: "off",
    "aria-invalid": wrong,
    "aria-describedby": wrong ? `${id}-error` : undefined,
    onFocus: (event: { currentTarget: HTMLInputElement }) => event.currentTarget.select(),
    onInput: ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
      setTyped(currentTarget.value);
      onChange(figureIn(currentTarget.value));
    },
  };

  return (
    <div class="stepper" data-repeats>
      <label id={`${id}-label`} for={id}>
        {label}
      </label>
      <button
        type="button"
        aria-label="One less"
        aria-describedby={`${id}-label`}
        onClick={() => step(-1)}
      >
        <Icon name="minus" />
      </button>
      {masked ? (
        <input {...entry} type="password" inputMode="numeric" placeholder="?" />
      ) : (
        <input {...entry} type="number" min={-RATING_LIMIT} max={RATING_LIMIT} step={1} />
      )}
      <button
        type="button"
        aria-label="One more"
        aria-describedby={`${id}-label`}
        onClick={() => step(1)}
      >
        <Icon name="plus" />
      </button>
      {wrong && (
        <p id={`${id}-error`} class="error" role="alert">
          Enter a whole number from −{RATING_LIMIT} to {RATING_LIMIT}.
        </p>
      )}
    </div>
  );
}
