import { useEffect, useState } from "preact/hooks";
import type { Writer } from "../../../game/codes/bytes";
import { SealedCode } from "../../../screens/scanning/SealedCode";
import { type Message, write } from "../codes";
import { Tap } from "./controls";

const PART_MS = 900;

/** Shows a message as QR codes. Several parts take turns, and a tap holds one still for a photo. */
export function Code({ message }: { message: Message }) {
  const parts = write(message);
  const [turn, setTurn] = useState(0);
  const [held, setHeld] = useState(false);
  const turning = parts.length > 1 && !held;
  useEffect(() => {
    if (!turning) return;
    const timer = setInterval(() => document.hidden || setTurn((turn) => turn + 1), PART_MS);
    return () => clearInterval(timer);
  }, [turning]);
  const place = turn % parts.length;
  const next = () => {
    setHeld(true);
    setTurn(turn + 1);
  };
  return (
    <div class="stack close reply">
      <SealedCode message={parts[place] as Writer} label="Code to scan" />
      {parts.length > 1 && (
        <Tap look="quiet" onTap={next}>
          Part {place + 1} of {parts.length}
        </Tap>
      )}
    </div>
  );
}
