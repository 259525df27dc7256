// Twenty phones run the real sync code over a network that drops, doubles and delays.
// It reads one night's plan as a line of JSON, says "restart" to have the server killed and
// started, and ends the night with a line of what each phone did and holds.
import "fake-indexeddb/auto";
import { createInterface } from "node:readline";
import { traitsDigest } from "../../static/src/game/sheet";
import { newId } from "../../static/src/random";
import { load } from "../../static/src/sync/held";
import { Phone } from "../../static/src/sync/phone";
import { openStorage } from "../../static/src/sync/storage";
import { fixTerms, judge } from "../../static/src/systems/rule_of_covenant/challenge";

const HOUR = 3_600_000;
const STEPS = 260;
const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();

function seeded(seed) {
  let state = BigInt(seed);
  const below = (count) => {
    state = (state * 6364136223846793005n + 1442695040888963407n) % 2n ** 64n;
    return Number(state >> 33n) % count;
  };
  return { below, one: (choices) => choices[below(choices.length)] };
}

/** Lets the storage and every promise that waits on it come to rest. */
async function rest() {
  for (let turn = 0; turn < 60; turn++) await new Promise(setImmediate);
}

async function night({ url, seed, cookies }) {
  const random = seeded(seed);
  const [inFlight, stragglers, made] = [[], [], []];
  const tally = {};
  let calm = true;

  async function send(cookie, request) {
    const response = await fetch(`${url}/api/v1/sync`, {
      method: "POST",
      headers: { Cookie: `fieldapp=${cookie}`, Connection: "close" },
      body: JSON.stringify(request),
    });
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  }

  async function open(seat) {
    const storage = await openStorage(seat.name, () => {});
    const post = (request) =>
      calm
        ? send(seat.cookie, request)
        : new Promise((resolve, reject) => inFlight.push({ seat, request, resolve, reject }));
    return new Phone(storage, await load(storage), post, () => Date.now() + seat.drift);
  }

  const seats = cookies.map((cookie) => ({
    cookie,
    name: newId(),
    drift: (random.below(25) - 12) * HOUR,
  }));
  for (const seat of seats) {
    seat.phone = await open(seat);
    await seat.phone.sync();
    [seat.own] = seat.phone.held.records.all("character");
  }
  calm = false;

  const LOST = new Error("lost");
  const sync = (phone) =>
    phone.sync().catch((error) => {
      if (error !== LOST) throw error;
    });
  async function act(seat, action, once) {
    const stop = seat.phone.listen(
      ({ saved }) => saved?.event.action === action && made.push(saved.event),
    );
    await seat.phone.act({ action, once });
    stop();
    if (random.below(3)) void sync(seat.phone);
  }
  const [game] = seats[0].phone.held.records.all("game");
  const attempt = { trait: "Wits", power: null, situational: 0 };
  const terms = fixTerms(attempt, game.rules);
  const common = { rules: game.rules_digest, attempt };
  const draw = () => ({
    draw: { method: "die", face: random.below(10) + 1 },
    ...{ lent: 1, by_hand: false, effects: [], trait: null, situational: 0 },
  });
  const sheet = ({ own }) => traitsDigest(own.sheet.traits);
  const outcome = (actor, part, defender, answer) =>
    judge(terms, game.rules, part, actor.own.sheet.traits, answer, defender?.own.sheet.traits);

  const deeds = {
    spend: (seat) =>
      act(seat, { type: "pool.changed", character: seat.own.id, pool: "Blood", by: -1 }),
    roll(seat) {
      const [character, part] = [seat.own.id, draw()];
      const seen = outcome(seat, part, null, null);
      const roll = { roll: newId(), character, sheet: sheet(seat), part, seen, ...common };
      return act(seat, { type: "roll.made", ...roll });
    },
    async challenge(seat) {
      const other = random.one(seats.filter((one) => one !== seat));
      const [roll, part, answer] = [newId(), draw(), draw()];
      const opened = { roll, character: seat.own.id, target: other.own.id, ...common };
      await act(seat, { type: "challenge.opened", ...opened });
      await act(seat, { type: "challenge.drawn", roll, sheet: sheet(seat), part });
      if (random.below(2)) return;
      const theirs = { actor: seat.own.id, actor_sheet: sheet(seat), actor_part: part };
      const own = { character: other.own.id, sheet: sheet(other), part: answer };
      const seen = outcome(seat, part, other, answer);
      const action = { type: "challenge.scanned", roll, ...theirs, ...own, ...common, seen };
      await act(other, action, `${roll}:defender`);
    },
    async answer(seat) {
      for (const { id, state, target } of seat.phone.held.records.all("roll")) {
        if (state !== "open" || target.character !== seat.own.id) continue;
        const action = { type: "challenge.answered", roll: id, sheet: sheet(seat), part: draw() };
        await act(seat, action, `${id}:defender`);
      }
    },
    sync: (seat) => void sync(seat.phone),
    // The earlier one may still get its reply, as a second tab would.
    async reopen(seat) {
      seat.phone = await open(seat);
    },
  };

  const fates = {
    delivered: async ({ seat, request, resolve }) => resolve(await send(seat.cookie, request)),
    dropped: ({ reject }) => reject(LOST),
    async replyLost({ seat, request, reject }) {
      await send(seat.cookie, request);
      reject(LOST);
    },
    doubled(flight) {
      stragglers.push(flight);
      return fates.delivered(flight);
    },
    delayed(flight) {
      stragglers.push(flight);
      flight.reject(LOST);
    },
    // What it carries is out of date by the time that the phone has it.
    async replyDelayed(flight) {
      const reply = await send(flight.seat.cookie, flight.request);
      inFlight.push({ ...flight, reply });
    },
    async serverKilled({ seat, request, resolve, reject }) {
      const exchange = send(seat.cookie, request).then(resolve, () => reject(LOST));
      await new Promise((done) => setTimeout(done, random.below(30)));
      console.log(JSON.stringify("restart"));
      await Promise.all([exchange, lines.next()]);
    },
  };
  const takeOne = (list) => list.splice(random.below(list.length), 1)[0];
  const usual = ["delivered", ...Object.keys(fates).filter((fate) => fate !== "serverKilled")];
  const killAfter = random.below(STEPS / 2);

  for (let step = 0; step < STEPS; step++) {
    let name = "reordered";
    if (stragglers.length > 0 && random.below(10) === 0) {
      const { seat, request } = takeOne(stragglers);
      await send(seat.cookie, request);
    } else if (inFlight.length > 0 && random.below(2)) {
      const flight = takeOne(inFlight);
      const due = step >= killAfter && !tally.serverKilled && flight.request.events.length > 0;
      name = flight.reply ? "lateReply" : due ? "serverKilled" : random.one(usual);
      await (flight.reply ? flight.resolve(flight.reply) : fates[name](flight));
    } else {
      name = random.one(Object.keys(deeds));
      await deeds[name](random.one(seats));
    }
    tally[name] = (tally[name] ?? 0) + 1;
    await rest();
  }

  calm = true;
  for (const flight of inFlight) flight.reject(LOST);
  for (const seat of seats) await seat.phone.sync();
  for (const { seat, request } of stragglers) await send(seat.cookie, request);
  const phones = [];
  for (const seat of seats) {
    await seat.phone.sync();
    const stored = await openStorage(seat.name, () => {});
    const unfinished = await stored.countFromIndex("events", "state");
    const kinds = new Set((await stored.getAll("records")).map(({ kind }) => kind));
    await seat.phone.reload();
    phones.push({
      unfinished,
      records: [...kinds].flatMap((kind) => seat.phone.held.records.all(kind)),
    });
  }
  return { made, phones, tally };
}

for (let line = await lines.next(); !line.done; line = await lines.next()) {
  console.log(JSON.stringify(await night(JSON.parse(line.value))));
}
