import { usePlay } from "../../../game/play";
import type { Roll } from "../state";

export function AbandonButton({ rolls }: { rolls: Roll[] }) {
  const { act } = usePlay();
  function abandon() {
    for (const { id } of rolls) {
      void act({ once: `${id}:abandoned`, action: { type: "challenge.abandoned", roll: id } });
    }
  }
  return (
    <button type="button" class="quiet" onClick={abandon}>
      Call it off
    </button>
  );
}
