import { usePlay } from "../../../game/play";
import { losses, PERIODS } from "../discipline";
import { disciplineOf, figureOf } from "../state";
import { titled } from "../tables";
import { Numbers } from "./Numbers";

export function Losses({ id }: { id: string }) {
  const { game } = usePlay();
  const lost = losses(figureOf(game, id), disciplineOf(game, id));
  return <Numbers label="Discipline lost" lines={PERIODS.map((one) => [titled(one), lost[one]])} />;
}
