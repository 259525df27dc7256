import { useMemo } from "preact/hooks";
import type { Writer } from "../../game/codes/bytes";
import { seal } from "../../game/codes/sealing";
import { usePlay } from "../../game/play";
import { HeldOutCode } from "./HeldOut";

export function SealedCode({ message, label }: { message: Writer; label: string }) {
  const { about } = usePlay().game;
  // Sealing gives a different text each time, so it is kept, or the code would change under the
  // camera.
  const text = useMemo(() => seal(about, message), [message.bytes.join()]);
  return <HeldOutCode text={text} label={label} />;
}
