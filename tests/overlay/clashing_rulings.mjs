// One storyteller upholds a roll, another overturns it unaware, and the head defers it.
import { lastRuling } from "../../static/src/game/game";
import { goesAhead } from "../../static/src/game/wording";
import { takeSeats } from "../random_play/seats.mjs";

const { url, cookie, roll } = JSON.parse(process.argv[2]);
const [head, north, south] = await takeSeats(url, cookie, 0);
const rollOn = ({ game }) => game.records.of("roll").get(roll);

function rule(seat, decision) {
  const after = lastRuling(rollOn(seat));
  const action = { type: "roll.ruled", roll, decision, reason: "", after, receipt: null };
  return seat.phone.act({ action });
}

function shownOn(seat) {
  const record = rollOn(seat);
  const [rulings, rivals] = [record.rulings, record.rivals].map((list) =>
    list.map(({ decision }) => decision),
  );
  return { goesAhead: goesAhead(record), rulings, rivals };
}

await rule(north, "uphold");
await rule(south, "overturn");
for (const seat of [north, south, head]) await seat.phone.sync();
await rule(head, "defer");
const unsent = shownOn(head);
await head.phone.sync();
console.log(JSON.stringify({ unsent, answered: shownOn(head) }));
