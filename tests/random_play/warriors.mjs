// Generators of the actions of Warriors of the Covenant.
import { piecesOf } from "../../static/src/game/pieces";
import { traitsDigest } from "../../static/src/game/sheet";
import { hitOf, mayTrade, trades } from "../../static/src/systems/warriors/aftermath";
import { ofKind, peopleIn } from "../../static/src/systems/warriors/moves";
import { standing } from "../../static/src/systems/warriors/standing";
import { askFor } from "./asks.mjs";

const AT_LARGE = "at-large";

export const weights = { "warriors.played": 24, "warriors.placed": 2, "warriors.offered": 2 };

export const houseRules = ({ game, random }) => ({
  ...game.about.rules,
  stress: random.between(2, 4),
});

export const request = ({ random }) => ({ skill: "Combat", difficulty: random.below(4) });

const pieces = (game, prefix) => [...piecesOf(game, prefix).values()];
const scenes = (game) =>
  pieces(game, "scene:").sort((one, other) => one.id.localeCompare(other.id));
const framed = (game) => scenes(game).filter(({ id }) => id !== AT_LARGE);
const unanswered = (game) => pieces(game, "compel:").filter(({ reply }) => !reply);
const dice = (random) =>
  random.oneIn(3)
    ? { method: "dice", values: [0, 0, 0, 0].map(() => random.between(-1, 1)) }
    : { method: "card", values: [random.below(81)] };
const absorbing = ({ game, random }) => ({
  stress: random.below(3),
  conditions: random.some(game.about.rules.conditions.slice(0, 2)).map(({ name }) => name),
  out: random.oneIn(3),
});

function rolled({ random, plays }, by) {
  const trait = random.one(plays(by)?.sheet.traits ?? []);
  return {
    ...{ kind: "roll", by, trait: trait?.name ?? null, rating: trait?.rating ?? 0, effects: 0 },
    stunts: random.oneIn(4) ? [{ name: "Last Push", bonus: 2, cost: 1 }] : [],
    draw: dice(random),
  };
}

function invoked({ game, random }, now, by, side) {
  const scene = scenes(game).find(({ id }) => id === now.terms.scene);
  const free = random.oneIn(2) && random.one(scene?.aspects ?? []);
  const foe = side === "actor" ? now.defender : now.terms.actor;
  const reroll = now.rolls[side] && random.oneIn(3);
  return {
    ...{ kind: "invoke", by, side, aspect: free ? free.name : `Said aloud ${random.id(4)}` },
    owner: free ? free.owner : random.one([foe, foe, by]),
    ...{ source: free ? free.id : null, pay: free ? "free" : "grace" },
    ...{ effect: reroll ? "reroll" : "bonus", draw: reroll ? dice(random) : null },
  };
}

/** The moves that `by` could make next. Null is the storyteller. */
function movesFor(turn, now, by) {
  const { random } = turn;
  const { terms, moves } = now;
  const first = (kind) => ofKind(moves, kind).length === 0;
  const move = (kind, more) => ({ kind, by, ...more });
  const acting = by === terms.actor;
  if (now.abandoned) return [];
  if (now.final) {
    return [
      by && hitOf(now)?.on === by && first("absorb") && move("absorb", absorbing(turn)),
      ...ofKind(moves, "failure").map(({ id }) => !by && move("retract", { invoke: id })),
      acting && mayTrade(now) && first("trade") && move("trade"),
      (acting || !by) &&
        now.shifts < 0 &&
        first("failure") &&
        move("failure", { forms: [random.one(["cost", "hit"])] }),
    ];
  }
  if (!now.answered) {
    if (acting) return [random.oneIn(4) && move("abandon")];
    return [by && rolled(turn, by), by === terms.target && random.oneIn(3) && move("relent")];
  }
  const invoke = random.one(now.invokes);
  const theirs = invoke && invoke.by !== by;
  const passes = now.awaited.includes(by) && move("pass", { seen: now.changes });
  return [
    ...[passes, passes],
    now.invokes.length < 3 && invoked(turn, now, by, acting ? "actor" : "opposition"),
    theirs && first("stretch") && move("stretch", { invoke: invoke.id }),
    theirs && now.stretched.includes(invoke.id) && move("allow", { invoke: invoke.id }),
    invoke && !theirs && move("retract", { invoke: invoke.id }),
    acting && mayTrade(now) && first("trade") && move("trade"),
    ...trades(now).map(({ id }) => acting && move("retract", { invoke: id })),
    !by && move("close"),
  ];
}

function newRoll(turn) {
  const { game, random, own, everyone, staff, cast } = turn;
  const others = (staff ? cast.map(({ id }) => id) : everyone).filter((id) => id !== own.id);
  const target = (!random.oneIn(3) && random.one(others)) || null;
  const action = random.one(["overcome", "create-advantage", "attack"]);
  const aim = action === "create-advantage" ? "Off Balance" : null;
  const terms = {
    ...{ actor: own.id, target, difficulty: target ? null : random.below(4), action, aim },
    known: Boolean(aim) && random.oneIn(2),
    scene: framed(game).find(({ cast }) => cast.includes(own.id))?.id ?? AT_LARGE,
  };
  const ask = (!target && askFor(turn, own.id)?.id) || null;
  return { exchange: { id: random.id(), terms, moves: [] }, made: rolled(turn, own.id), ask };
}

/** A move in one of the latest rolls: this phone's own, or that of a guest who borrows it. */
function nextMove(turn) {
  const { game, random, all, plays, staff } = turn;
  const latest = all("roll").slice(-3);
  const options = [...latest.map(({ terms }) => terms), ...pieces(game, "roll:")].flatMap(
    (exchange) => {
      const people = peopleIn(exchange);
      if (!staff && !people.some(plays)) return [];
      const makers = [
        ...people.filter((id) => plays(id) || random.oneIn(2)),
        ...(staff ? [null] : []),
      ];
      const now = standing(exchange);
      return makers.flatMap((by) =>
        movesFor(turn, now, by).flatMap((made) => (made ? { exchange, made } : [])),
      );
    },
  );
  return random.one(options);
}

/** Scans somebody else's roll, and comes in as an ally. */
function asAlly({ random, shown, own, plays, staff }) {
  const exchange = shown.get("roll");
  if (staff || !exchange || peopleIn(exchange).some(plays) || standing(exchange).final) return null;
  if (!random.oneIn(3)) return null;
  const scanned = exchange.moves.map((move) => ({ ...move, via: "scanned" }));
  return { exchange, scanned, made: { kind: "ally", by: own.id, ally: own.id } };
}

export const anyone = {
  "warriors.played"(turn) {
    const { game, random, own, plays, shown } = turn;
    if (!own) return null;
    const chosen = asAlly(turn) || (!random.oneIn(8) && nextMove(turn)) || newRoll(turn);
    const { exchange, made, scanned = [], ask = null } = chosen;
    const move = { ...made, id: random.id(4), via: !made.by || plays(made.by) ? "own" : "hand" };
    const sender = plays(made.by) ?? peopleIn(exchange).map(plays).find(Boolean);
    shown.set("roll", { ...exchange, moves: [...exchange.moves, move] });
    return {
      ...{ roll: exchange.id, terms: exchange.terms, moves: [...scanned, move], ask },
      character: sender?.id ?? null,
      sheet: sender ? traitsDigest(sender.sheet.traits) : null,
      rules: game.about.rules_digest,
    };
  },
  "warriors.entered"({ own, shown }) {
    const scene = shown.get("scene");
    if (!own || !scene) return null;
    // A scene's code holds its name and its aspects.
    const rest = { began: 0, ended: false, cast: [], spent: {}, owed: {}, involved: [] };
    const { id, name, aspects } = scene;
    return { character: own.id, seen: { kind: "scene", id, name, aspects, ...rest } };
  },
  "warriors.tracked"({ random, own }) {
    const track = random.one(["grace", "stress", "conscience"]);
    return own && { character: own.id, track, by: random.between(-2, 2) };
  },
  "warriors.replied"(turn) {
    const { game, random, plays } = turn;
    const compel = random.one(unanswered(game).filter(({ offer }) => plays(offer.character)));
    const accepted = !random.oneIn(3);
    const reply = {
      accepted,
      ...(accepted ? absorbing(turn) : { stress: 0, conditions: [], out: false }),
    };
    return compel && { offer: compel.offer, reply };
  },
};

export const storytellers = {
  "warriors.framed"({ game, random, cast }) {
    const scene = (random.oneIn(3) && random.one(framed(game))?.id) || random.id();
    return { scene, name: `Scene ${random.id(4)}`, cast: random.some(cast).map(({ id }) => id) };
  },
  "warriors.dismissed"({ game, random }) {
    const scene = random.one(framed(game));
    const character = random.one(scene?.cast ?? []);
    return character && { scene: scene.id, character };
  },
  "warriors.conditioned"({ game, random, own }) {
    const { name } = random.one([
      ...game.about.rules.conditions.slice(0, 2),
      { name: "Taken out" },
    ]);
    return own && { character: own.id, name, gone: !random.oneIn(3) };
  },
  "warriors.placed"({ game, random, shown }) {
    const scene = random.one(scenes(game));
    if (!scene) return null;
    if (scene.id !== AT_LARGE) shown.set("scene", scene);
    const old = random.oneIn(2) && random.one(scene.aspects);
    const blank = {
      id: random.id(),
      name: `Fog ${random.id(4)}`,
      owner: null,
      holder: null,
      against: null,
      boost: false,
    };
    const aspect = { ...(old || blank), free: random.below(3) };
    return { scene: scene.id, aspect, gone: Boolean(old) && !random.oneIn(3) };
  },
  "warriors.ended"({ game, random, shown }) {
    const scene = random.one(scenes(game));
    if (scene && shown.get("scene")?.id === scene.id) shown.delete("scene");
    return scene && { scene: scene.id };
  },
  "warriors.offered"({ game, random, own }) {
    const earlier = random.oneIn(4) && random.one(unanswered(game));
    if (earlier) return { offer: earlier.offer, withdrawn: true };
    const words = { aspect: "Old Soldier", complication: "An order comes." };
    const offer = own && {
      id: random.id(),
      character: own.id,
      conscience: random.below(3),
      ...words,
    };
    return offer && { offer, withdrawn: false };
  },
};
