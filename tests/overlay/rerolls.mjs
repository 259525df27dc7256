// A power is used on two targets, and its rolls are taken back or rolled again.
import { characterOf, lastRuling } from "../../static/src/game/game";
import { find, traitsDigest } from "../../static/src/game/sheet";
import { newId } from "../../static/src/random";
import { rerollOwed } from "../../static/src/screens/rolls/rerolls";
import { linesFor, mendsOf } from "../../static/src/storyteller/mends";
import { Seat } from "../random_play/seats.mjs";

const { url, cookie, cast } = JSON.parse(process.argv[2]);
const [actor, ...targets] = cast;
const head = await new Seat(url, cookie).start();
const player = await head.invite({ role: "player", character: actor });
const sheetOf = (id) => characterOf(head.game, id).sheet;
const blood = () => find(sheetOf(actor).pools, "Blood").current;
const part = { draw: { method: "die", face: 5 }, lent: 1, situational: 0, effects: [] };

async function sync() {
  for (const { phone } of [player, head, player]) await phone.sync();
}

async function open(...targets) {
  const [first, ...also] = targets.map((target) => ({ roll: newId(), target }));
  const attempt = { power: "dominate", trait: null, situational: 0 };
  const terms = { character: actor, rules: player.game.about.rules_digest, attempt };
  await player.phone.act({ action: { type: "challenge.opened", ...first, also, ...terms } });
  const sheet = traitsDigest(sheetOf(actor).traits);
  await player.phone.act({ action: { type: "challenge.drawn", roll: first.roll, sheet, part } });
  return [first, ...also];
}

async function command(...targets) {
  const aims = await open(...targets);
  await sync();
  for (const { roll, target } of aims) {
    const sheet = traitsDigest(sheetOf(target).traits);
    await head.phone.act({ action: { type: "challenge.answered", roll, sheet, part } });
  }
  await sync();
  return aims.map(({ roll }) => roll);
}

function reroll(roll, again) {
  const after = lastRuling(head.game.records.of("roll").get(roll));
  const mends = mendsOf(linesFor(head.game, roll, "reroll", [], again), []);
  const ruling = { roll, decision: "reroll", reason: "", after, receipt: null, mends, again };
  return head.phone.act({ action: { type: "roll.ruled", ...ruling } });
}

const owed = () => player.game.records.all("roll").filter((one) => rerollOwed(player, one)).length;

const [before, spentAfterEachTakingBack] = [blood(), []];
for (const roll of await command(...targets)) {
  await reroll(roll, false);
  await sync();
  spentAfterEachTakingBack.push(before - blood());
}

for (const roll of await command(...targets)) await reroll(roll, true);
await sync();
const owedAfterEachReroll = [owed()];
let last;
for (const target of targets) {
  [last] = await command(target);
  owedAfterEachReroll.push(owed());
}
const spentAfterRerolls = before - blood();

// The storyteller has no signal, and says aloud what they have ruled.
await reroll(last, true);
await new Promise((resolve) => setTimeout(resolve, 5));
await open(targets[0]);
await sync();
const owedWhenTheRulingCameLast = owed();

const [beforeRenaming] = await command(targets[1]);
const renamed = [{ group: "pools", old: "Blood", new: "Vitae" }];
const lists = {
  traits: [],
  pools: [],
  fields: [],
  drop_traits: [],
  drop_pools: [],
  drop_fields: [],
};
await head.phone.act({
  action: { type: "sheet.edited", character: actor, edit: { ...lists, renamed } },
});
await sync();
if (!find(sheetOf(actor).pools, "Vitae")) throw new Error("The pool was not renamed.");
const listedAfterRenaming = linesFor(head.game, beforeRenaming, "reroll").map(({ due }) => due.id);

const shown = { spentAfterEachTakingBack, owedAfterEachReroll, spentAfterRerolls };
console.log(JSON.stringify({ ...shown, owedWhenTheRulingCameLast, listedAfterRenaming }));
