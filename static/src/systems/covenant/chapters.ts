// The chapter in play, by which a late or undone cost is kept to the period it belongs to.
import type { CovenantChapter } from "../../api";
import type { Period } from "./discipline";

// How many of a chapter's scenes are remembered.
const SCENES = 100;

export const FIRST_CHAPTER: CovenantChapter = { number: 1, scenes: [], scenes_ended: 0 };

export function withScene(chapter: CovenantChapter, scene: string): CovenantChapter {
  return { ...chapter, scenes: [...chapter.scenes, scene].slice(-SCENES) };
}

/** Whether an action was made in an earlier chapter. If it names none, its scene tells. */
export function isPast(chapter: CovenantChapter, named: number | null, scene: string | null) {
  if (named) return named < chapter.number;
  return chapter.number > 1 && !!scene && !chapter.scenes.includes(scene);
}

/** Whether Discipline that was lost for this period has had its time to come back. */
export function hasReturned(period: Period, sceneOver: boolean, chapterOver: boolean): boolean {
  return period === "scene" ? sceneOver : period === "chapter" && chapterOver;
}
