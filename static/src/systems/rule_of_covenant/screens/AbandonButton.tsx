import { usePlay } from "../../../game/play";
import { awaitsVerdict, type Roll } from "../state";

export function AbandonButton({ rolls }: { rolls: Roll[] }) {
  const { act } = usePlay();
  const open = rolls.filter((roll) => !awaitsVerdict(roll));
  if (open.length === 0) return null;
  function abandon() {
    for (const { id } of open) {
      void act({ once: `${id}:abandoned`, action: { type: "challenge.abandoned", roll: id } });
    }
  }
  return (
    <button type="button" class="quiet" onClick={abandon}>
      Call it off
    </button>
  );
}
