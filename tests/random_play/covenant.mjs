// Generators of Covenant's actions.
import { piecesOf } from "../../static/src/game/pieces";
import { Refusal } from "../../static/src/game/refusal";
import { traitsDigest } from "../../static/src/game/sheet";
import { judge } from "../../static/src/systems/covenant/bids";
import { inRound, newFigure } from "../../static/src/systems/covenant/figures";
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

function terms({ game, random, own, everyone }) {
  const [scene, { mode, stance, area }] = [sceneIn(game), figureIn(game, own.id)];
  const kind = random.one(scene ? BIDS : BIDS.filter((one) => one !== "move"));
  const fitting = game.about.rules.stunts.filter(({ bids }) => bids.includes(kind));
  const stunts = fitting.filter(() => random.oneIn(5)).map(({ id }) => id);
  const steps = kind === "move" ? [0, ...(stunts.includes("dash") ? [1] : [])] : [];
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
      ...{ ...PLAIN, bid: kind, amount: random.between(5, 30), mode, stance, stunts },
      occupied: path[0]?.occupied ?? false,
      tier: ["climb", "swim", "balance"].includes(kind) ? "easy" : null,
      jump: kind === "jump" ? jump : null,
      load: laden ? { size: 5, bearer: 5, helpers: 0 } : null,
      difficulty: kind === "free" ? random.below(20) : null,
    },
    factors: random.some([{ source: "effect", name: "Dazed", by: random.one([-1, 1]) }]),
    ...{ start: area, path, stages: random.between(1, 2) },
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
        { [random.one(switches)]: random.oneIn(2) },
      );
    }
    const turn = turnOf(game, own.id);
    const change = Object.assign(staff ? { area } : {}, ...random.some(changes));
    return { ...turn, round: turn.round + Number(random.oneIn(6)), change };
  },
};

export const storytellers = {
  "covenant.lost": ({ random, own }) =>
    own && { character: own.id, period: random.one(PERIODS), amount: random.between(-10, 20) },
  "covenant.laid"({ game, random }) {
    const running = sceneIn(game);
    const cells = [...random.some([1, 2]), 3, 4];
    const layout = {
      areas: cells.map((cell) => ({ cell, name: `Area ${cell}`, terrain: "clear" })),
      ways: cells.slice(1).map((cell, place) => ({ ends: [cells[place], cell], kind: "open" })),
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
  }),
};
