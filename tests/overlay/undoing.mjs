// Makes random rolls in the middle of random play, and undoes each by a ruling.
import { isDeepStrictEqual } from "node:util";
import { lastRuling } from "../../static/src/game/game";
import { linesFor, mendsOf } from "../../static/src/storyteller/mends";
import { figureOf, sceneOf } from "../../static/src/systems/covenant/state";
import { conditionsOf, POOLS, poolOf } from "../../static/src/systems/warriors/character";
import { scenesOf } from "../../static/src/systems/warriors/state";
import { RandomPlay, SYSTEMS, typesIn } from "../random_play/play.mjs";
import { seeded } from "../random_play/random.mjs";
import { takeSeats } from "../random_play/seats.mjs";

const { url, cookie, seed, rolls } = JSON.parse(process.argv[2]);
const random = seeded(seed);
const [seat] = await takeSeats(url, cookie, 0);
const { phone } = seat;
const { system } = seat.game.about;
const types = typesIn(SYSTEMS[system]);
const isRolling = (type) => /^(roll|challenge)\.|\.(played|bid)$/.test(type);
const rolling = new RandomPlay(random, types.filter(isRolling));
const setting = new RandomPlay(random, ["effect.given", ...types.filter((one) => !isRolling(one))]);

/** Sheets and pieces. A pool or a figure that a roll wrote out with its usual values is no change. */
function stateOf(game) {
  const cast = game.records.all("character");
  if (system === "covenant") {
    return [sceneOf(game), cast.map(({ id, sheet }) => [sheet, figureOf(game, id)])];
  }
  if (system !== "warriors") return cast;
  const sheets = cast.map(({ sheet }) => [
    { ...sheet, pools: [], fields: sheet.fields.filter(({ name }) => name !== "Conditions") },
    Object.keys(POOLS).map((track) => poolOf(sheet, track, game.about.rules)),
    conditionsOf(sheet),
  ]);
  return [sheets, scenesOf(game).map(({ id, aspects, spent, owed }) => [id, aspects, spent, owed])];
}

/** Plays one new roll until it has a verdict, and a little beyond, as when a hit is absorbed. */
async function makeRoll() {
  let { game } = seat;
  const earlier = new Set(game.records.of("roll").keys());
  const isSettled = () => game.records.of("roll").get(id)?.outcome;
  let id;
  for (let tries = 0, beyond = 0; tries < 400 && beyond < 30; tries++) {
    const action = rolling.next(game);
    const ours = action && !earlier.has(action.roll) && action.roll === (id ?? action.roll);
    if (ours && !action.also?.length) {
      id = action.roll;
      await phone.act({ action });
      if (action.type.startsWith("challenge.")) await phone.sync();
      game = seat.game;
    }
    if (isSettled()) beyond++;
  }
  return isSettled() && id;
}

async function rule(roll, decision) {
  const { game } = seat;
  const after = lastRuling(game.records.of("roll").get(roll));
  const mends = mendsOf(linesFor(game, roll, decision), []);
  const ruling = { roll, decision, reason: "", after, receipt: null, mends, again: false };
  await phone.act({ action: { type: "roll.ruled", ...ruling } });
}

const [faults, undone] = [[], new Set()];
function expect(what, wanted) {
  const got = stateOf(seat.game);
  if (!isDeepStrictEqual(got, wanted)) faults.push({ what, wanted, got });
}

for (let count = 0; count < rolls; count++) {
  for (let steps = random.below(4); steps > 0; steps--) {
    const action = setting.next(seat.game);
    if (action) await phone.act({ action });
  }
  await phone.sync();
  const before = stateOf(seat.game);
  const roll = await makeRoll();
  if (!roll) continue;
  if (random.oneIn(2)) await phone.sync();
  const rolled = stateOf(seat.game);
  for (const { change, in_force } of seat.game.records.of("roll").get(roll).consequences) {
    if (in_force) undone.add(change.line ?? change.what ?? change.kind);
  }
  if (random.oneIn(2)) await rule(roll, "overturn");
  await rule(roll, "reroll");
  expect("undone, in the overlay", before);
  await phone.sync();
  expect("undone, on the server", before);
  await rule(roll, "uphold");
  expect("upheld again, in the overlay", rolled);
  await phone.sync();
  expect("upheld again, on the server", rolled);
}
console.log(JSON.stringify({ faults, undone: [...undone] }));
