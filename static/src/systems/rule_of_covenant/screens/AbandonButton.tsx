import { usePlay } from "../../../game/play";
import { useSteady } from "../../../ui/useSteady";
import type { Roll } from "../state";

export function AbandonButton({ rolls }: { rolls: Roll[] }) {
  const { act } = usePlay();
  const steady = useSteady(true);
  function abandon() {
    for (const { id } of rolls) {
      void act({ once: `${id}:abandoned`, action: { type: "challenge.abandoned", roll: id } });
    }
  }
  return (
    <button type="button" class="quiet guarded" disabled={!steady} onClick={abandon}>
      Call it off
    </button>
  );
}
