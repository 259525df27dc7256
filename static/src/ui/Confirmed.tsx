import { useState } from "preact/hooks";
import { useSteady } from "./useSteady";

interface Props {
  label: string;
  /** What will happen. */
  warning: string;
  onConfirm: () => unknown;
}

/** A button for something that is hard to undo, which takes a second tap. */
export function Confirmed({ label, warning, onConfirm }: Props) {
  const [asked, setAsked] = useState(false);
  const steady = useSteady(asked);
  if (!asked) {
    return (
      <button type="button" onClick={() => setAsked(true)}>
        {label}
      </button>
    );
  }
  const confirm = () => {
    setAsked(false);
    onConfirm();
  };
  return (
    <div
      class="panel stack wide"
      ref={(box) => (steady ? undefined : box?.scrollIntoView({ block: "nearest" }))}
    >
      <p>{warning}</p>
      <fieldset class="pair guarded" disabled={!steady}>
        <button type="button" onClick={() => setAsked(false)}>
          Cancel
        </button>
        <button type="button" class="danger" onClick={confirm}>
          {label}
        </button>
      </fieldset>
    </div>
  );
}
