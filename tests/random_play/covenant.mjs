// Generators of Covenant's actions.
import { piecesOf } from "../../static/src/game/pieces";
import { Refusal } from "../../static/src/game/refusal";
import { traitsDigest } from "../../static/src/game/sheet";
import { judge } from "../../static/src/systems/covenant/bids";
import { inRound, newFigure } from "../../static/src/systems/covenant/figures";
import { CROSSED_BY } from "../../static/src/systems/covenant/scenes";
import { periodsOf } from "../../static/src/systems/covenant/state";
import { PLAIN } from "../../static/src/systems/covenant/terms";
import { askFor } from "./asks.mjs";

const PERIODS = ["scene", "chapter", "long-term"];
const MODES = ["foot", "foot", "flying", "vehicle", "mount"];
const BIDS = ["move", "move", "move", "move", "stand", "jump", "climb", "swim", "balance", "free"];

export const weights = {
  "covenant.bid": 12,
  "covenant.changed": 6,
  "covenant.laid": 3,
  "covenant.round": 3,
  "covenant.lost": 2,
  "covenant.ended": 2,
};

export const houseRules = ({ game, random }) => ({
  system: "covenant",
  house: { ...game.about.rules.house, cost_lasts: random.one(PERIODS) },
});

export const request = () => ({
  bid: "balance",
  tier: "easy",
  purpose: "other",
  number: 0,
  tools: false,
});

const sceneIn = (game) => piecesOf(game, "scene").get("scene");

function figureIn(game, id) {
  const stored = piecesOf(game, "figure:").get(`figure:${id}`);
  return inRound(stored ?? newFigure(id, false), sceneIn(game)?.round ?? 1);
}

function turnOf(game, character) {
  return { character, scene: sceneIn(game)?.id ?? null, round: figureIn(game, character).round };
}

/** A released phone names no chapter, and one that has had no signal may name an earlier one. */
function chapterIn({ game, random }) {
  const { chapter } = periodsOf(game);
  return random.one([chapter, chapter, chapter, Math.max(1, chapter - 1), null]);
}

function wayOf(random, ends) {
  if (random.oneIn(2)) return { ends, kind: "open", crossing: null };
  const [kind, stages] = [random.one(Object.keys(CROSSED_BY)), random.between(1, 2)];
  const crossing = { kind, metres: 1, tier: "easy", stages, tools: random.oneIn(2) };
  return { ends, kind: "wall", crossing };
}

function terms({ game, random, own, everyone }) {
  const [scene, { mode, stance, area }] = [sceneIn(game), figureIn(game, own.id)];
  const kind = random.one(scene ? BIDS : BIDS.filter((one) => one !== "move"));
  const fitting = game.about.rules.stunts.filter(({ bids }) => bids.includes(kind));
  const stunts = fitting.filter(() => random.oneIn(5)).map(({ id }) => id);
  const crosses = scene && Object.values(CROSSED_BY).includes(kind) && random.oneIn(2);
  const steps = kind === "move" || crosses ? [0, ...(stunts.includes("dash") ? [1] : [])] : [];
  const stages = random.between(1, 2);
  // A released phone names no stage.
  const staged = ["climb", "swim"].includes(kind) && (crosses || !random.oneIn(3));
  const tools = kind === "climb" && random.oneIn(2);
  const gear = tools ? [{ source: "circumstance", name: "The right gear", by: 1 }] : [];
  const path = steps.map(() => {
    const { cell, name } = random.one(scene.areas);
    return { area: cell, name, occupied: random.oneIn(5) };
  });
  const laden = stunts.includes("carry") || stunts.includes("drag");
  const beside = everyone.filter((id) => id !== own.id && area && figureIn(game, id).area === area);
  const jump = {
    direction: "distance",
    metres: 1,
    height: 1.8,
    ledge: false,
    waived: false,
    limit: 0,
  };
  return {
    bid: {
      ...{ ...PLAIN, bid: kind, amount: random.between(3, 22), mode, stance, stunts },
      occupied: path[0]?.occupied ?? false,
      tier: ["climb", "swim", "balance"].includes(kind) ? "easy" : null,
      jump: kind === "jump" ? jump : null,
      load: laden ? { size: 5, bearer: 5, helpers: 0 } : null,
      difficulty: kind === "free" ? random.below(20) : null,
    },
    factors: [
      ...gear,
      ...random.some([{ source: "effect", name: "Dazed", by: random.one([-1, 1]) }]),
    ],
    ...{ start: area, path, stages, stage: staged ? random.between(1, stages) : null, tools },
    kneel: kind === "stand" && stance === "prone" && random.oneIn(2),
    passenger: (laden && random.one(beside)) || null,
  };
}

function isAllowed({ bid, factors }, rules) {
  try {
    return Boolean(judge(bid, factors, rules));
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

export const anyone = {
  "covenant.bid"(turn) {
    const { game, random, own } = turn;
    const tries = own ? [terms(turn), terms(turn), terms(turn)] : [];
    const allowed = tries.find((one) => isAllowed(one, game.about.rules));
    return (
      allowed && {
        ...{ ...allowed, ...turnOf(game, own.id), roll: random.id() },
        ...{ sheet: traitsDigest(own.sheet.traits), rules: game.about.rules_digest },
        chapter: chapterIn(turn),
        ask: askFor(turn, own.id)?.id ?? null,
      }
    );
  },
  "covenant.changed"({ game, random, own, staff }) {
    if (!own) return null;
    const mode = random.one(MODES);
    const area = random.one(sceneIn(game)?.areas.slice(0, 2) ?? [])?.cell ?? 0;
    const changes = [{ mode }, { stance: random.one(["kneeling", "prone"]) }, { elusive: 0 }];
    if (staff) {
      const switches = ["foe", "hidden", "stopped", "waived", "drowning", "falling"];
      changes.push(
        { stance: "standing" },
        { limit: 2 },
        { falling: false, done: 0 },
        { [random.one(switches)]: random.oneIn(2) },
      );
    }
    const turn = turnOf(game, own.id);
    const change = Object.assign(staff ? { area } : {}, ...random.some(changes));
    return { ...turn, round: turn.round + Number(random.oneIn(6)), change };
  },
};

export const storytellers = {
  "covenant.lost": ({ game, random, own }) =>
    own && {
      ...{ character: own.id, period: random.one(PERIODS), amount: random.between(-10, 20) },
      ...{ scene: periodsOf(game).scene, chapter: chapterIn({ game, random }) },
    },
  "covenant.laid"({ game, random }) {
    const running = sceneIn(game);
    const cells = [...random.some([1, 2]), 3, 4];
    const layout = {
      areas: cells.map((cell) => ({ cell, name: `Area ${cell}`, terrain: "clear" })),
      ways: cells.slice(1).map((cell, place) => wayOf(random, [cells[place], cell])),
    };
    if (running) {
      // It may have been drawn from the running map, from an older one, or on a released phone.
      const older = { ...running, name: "Quays", areas: running.areas.slice(-1), ways: [] };
      const scene = { ...running, ...layout, edition: running.edition + 1 };
      return { scene, was: random.one([running, older, null]) };
    }
    const blank = { edition: 1, round: 1, barred: [], conditions: [] };
    return { scene: { id: random.id(), name: "Docks", ...blank, ...layout } };
  },
  "covenant.round"({ game }) {
    const scene = sceneIn(game);
    return scene && { scene: scene.id, round: scene.round + 1 };
  },
  "covenant.ended": ({ game, random }) => ({
    scene: sceneIn(game)?.id ?? null,
    period: random.one(["scene", "chapter"]),
    chapter: chapterIn({ game, random }),
  }),
};
