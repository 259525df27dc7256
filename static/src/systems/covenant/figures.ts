// A figure is a character's state in the scene: their area, stance, movement and lasting losses.
import type { CovenantBid, CovenantFigure, CovenantOutcome, CovenantTerms } from "../../api";
import { riding } from "./tables";
import { times } from "./terms";

export function newFigure(character: string, foe: boolean): CovenantFigure {
  return {
    character,
    area: 0,
    foe,
    hidden: false,
    stance: "standing",
    mode: "foot",
    round: 1,
    went: 0,
    went_before: 0,
    stopped: false,
    edge: false,
    elusive: 0,
    waived: false,
    limit: 0,
    task: null,
    tier: null,
    done: 0,
    stages: 1,
    tools: false,
    toward: 0,
    drowning: false,
    falling: false,
    lost_scene: 0,
    lost_chapter: 0,
    last_move: null,
  };
}

export function betweenScenes(figure: CovenantFigure): CovenantFigure {
  const { character, foe, mode, drowning, falling, lost_scene, lost_chapter } = figure;
  return { ...newFigure(character, foe), mode, drowning, falling, lost_scene, lost_chapter };
}

/** Moves a figure on to a later round. For the same round or an earlier one, it is unchanged. */
export function inRound(figure: CovenantFigure, round: number): CovenantFigure {
  if (round <= figure.round) return figure;
  const before = round === figure.round + 1 ? figure.went : 0;
  return { ...figure, round, went: 0, went_before: before, stopped: false };
}

export function overVelocity(figure: CovenantFigure, velocity: number): boolean {
  return riding(figure.mode) && Math.max(figure.went, figure.went_before) > velocity;
}

/** Whether it is a bid that someone who is drowning cannot make. */
export function needsFooting(bid: CovenantBid["bid"]): boolean {
  return ["move", "jump", "climb", "balance"].includes(bid);
}

/** The climb or swim that has stages left. */
export function taskInHand({ task, done, stages }: CovenantFigure): CovenantFigure["task"] {
  return done < stages ? task : null;
}

/** The figure after a bid. The bid's cost is not taken here. */
export function after(
  figure: CovenantFigure,
  { bid, path, stages, stage, tools }: CovenantTerms,
  { succeeded, stance, areas, stopped }: CovenantOutcome,
): CovenantFigure {
  const [kind, end] = [bid.bid, path[areas - 1]];
  const next = { ...figure, edge: succeeded && times(bid, "stunt") > 0 };
  if (stance !== bid.stance) next.stance = stance;
  if (end) {
    next.area = end.area;
    next.went += riding(bid.mode) ? areas : 0;
    next.stopped ||= stopped || end.occupied;
    next.hidden &&= times(bid, "run-silent") > 0;
    next.task = null;
  }
  if (succeeded && times(bid, "elusive-target")) next.elusive = bid.amount;
  if (!succeeded && ["jump", "climb", "balance"].includes(kind)) next.falling = true;
  if (kind === "jump") return { ...next, waived: false, limit: 0 };
  if (kind === "swim") next.drowning = !succeeded;
  if (kind !== "climb" && kind !== "swim") return next;
  const goingOn = !stage && taskInHand(figure) === kind;
  const behind = goingOn ? figure.done : (stage ?? 1) - 1;
  return {
    ...next,
    task: kind,
    tier: bid.tier,
    done: behind + Number(succeeded),
    stages,
    tools: Boolean(tools || (goingOn && figure.tools)),
    toward: path[0]?.area ?? 0,
  };
}
