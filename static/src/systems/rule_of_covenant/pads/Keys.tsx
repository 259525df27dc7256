import { ONE_TO_TEN } from "../draws";

interface Props {
  label: string;
  onPick: (number: number) => void;
  /** What the keys for 1 to 10 say, where that is not the number. */
  legends?: readonly string[];
  disabled?: boolean;
  /**
   * Browsers send no click while a second finger is on the screen, so keys that two people press
   * together also answer to a finger lifting. `onPick` may then be called twice for one tap.
   */
  shared?: boolean;
}

export function Keys({ label, onPick, legends, disabled, shared }: Props) {
  return (
    <fieldset class="keys" aria-label={label} disabled={disabled}>
      {ONE_TO_TEN.map((number) => (
        <button
          key={number}
          type="button"
          onClick={() => onPick(number)}
          onPointerUp={({ pointerType, currentTarget }) => {
            if (shared && pointerType === "touch" && !currentTarget.matches(":disabled"))
              onPick(number);
          }}
        >
          {legends?.[number - 1] ?? number}
        </button>
      ))}
    </fieldset>
  );
}
