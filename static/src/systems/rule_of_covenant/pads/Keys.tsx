import { shield } from "../../../ui/taps";
import { ONE_TO_TEN } from "../draws";

interface Props {
  label: string;
  onPick: (number: number) => void;
  /** What the keys for 1 to 10 say, where that is not the number. */
  legends?: readonly string[];
  /**
   * Browsers send no click while a second finger is on the screen, so keys that two people press
   * together also answer to a finger lifting. The click, if one follows, meets the shield.
   */
  shared?: boolean;
}

export function Keys({ label, onPick, legends, shared }: Props) {
  return (
    <fieldset class="keys" aria-label={label}>
      {ONE_TO_TEN.map((number) => (
        <button
          key={number}
          type="button"
          onClick={() => onPick(number)}
          onPointerUp={(event) => {
            if (!shared || event.pointerType !== "touch") return;
            if (event.currentTarget.matches(":disabled")) return;
            shield(event);
            onPick(number);
          }}
        >
          {legends?.[number - 1] ?? number}
        </button>
      ))}
    </fieldset>
  );
}
