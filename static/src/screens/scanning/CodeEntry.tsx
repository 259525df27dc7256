import { useState } from "preact/hooks";
import type { CardRecord } from "../../api";
import { cardsOf } from "../../game/game";
import { usePlay } from "../../game/play";

/** Finds a character by the short code that is printed under their badge. */
export function CodeEntry({ onFound }: { onFound: (card: CardRecord) => void }) {
  const { game } = usePlay();
  const [code, setCode] = useState("");
  const [unknown, setUnknown] = useState(false);
  const open = (event: Event) => {
    event.preventDefault();
    const typed = code.toUpperCase().replace(/[^A-Z0-9]/g, "");
    const found = typed && cardsOf(game).find((one) => one.code === typed);
    setUnknown(!found);
    if (!found) return;
    setCode("");
    onFound(found);
  };
  return (
    <form class="code-entry" onSubmit={open}>
      <input
        class="code-input"
        aria-label="Short code"
        placeholder="Short code"
        value={code}
        onInput={(event) => {
          setCode(event.currentTarget.value);
          setUnknown(false);
        }}
        autocapitalize="characters"
        autocomplete="off"
        required
      />
      <button type="submit">Find</button>
      {unknown && (
        <p class="error" role="alert">
          Nobody in this game has that code.
        </p>
      )}
    </form>
  );
}
