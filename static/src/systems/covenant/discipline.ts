// Discipline is a pool. Whatever is missing from it, and not due back, is lost long-term.
import type { CovenantFigure, CovenantLost, Pool } from "../../api";

export type Period = CovenantLost["period"];

export const DISCIPLINE = "Discipline";
export const PERIODS: Period[] = ["scene", "chapter", "long-term"];

/**
 * The Discipline lost for each period. Together they are no more than the pool is missing, since it
 * may have been refilled by hand.
 */
export function losses(figure: CovenantFigure, pool?: Pool): Record<Period, number> {
  const missing = pool ? Math.max(0, pool.max - pool.current) : 0;
  const scene = Math.min(figure.lost_scene, missing);
  const chapter = Math.min(figure.lost_chapter, missing - scene);
  return { scene, chapter, "long-term": missing - scene - chapter };
}

/**
 * Records a loss, and returns the changed figure and how much to take from the pool. A negative
 * amount gives Discipline back, up to what was lost for that period.
 */
export function lose(
  figure: CovenantFigure,
  pool: Pool | undefined,
  period: Period,
  amount: number,
): [CovenantFigure, number] {
  const lost = losses(figure, pool);
  const taken = Math.max(amount, -lost[period]);
  lost[period] += taken;
  return [{ ...figure, lost_scene: lost.scene, lost_chapter: lost.chapter }, taken];
}
