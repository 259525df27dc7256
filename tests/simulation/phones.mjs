// Phones run the real sync code over a network that drops, doubles and delays.
// It reads one night's plan as a line of JSON, says "restart" to have the server killed and
// started, and ends the night with a line of what each phone did and holds.
import { createInterface } from "node:readline";
import { openStorage } from "../../static/src/sync/storage";
import { seeded } from "../random_play/random.mjs";
import { Seat } from "../random_play/seats.mjs";
import { anyPlay, cleanPlay } from "./deeds.mjs";

const HOUR = 3_600_000;
const STEPS = 260;
const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();

/** Lets the storage and every promise that waits on it come to rest. */
async function rest() {
  for (let turn = 0; turn < 60; turn++) await new Promise(setImmediate);
}

async function night({ url, seed, cookies, play }) {
  const random = seeded(seed);
  const [inFlight, stragglers, made] = [[], [], []];
  const tally = {};
  let calm = true;

  const send = (seat, request) => seat.post("/sync", request);

  function open(seat) {
    const post = (request) =>
      calm
        ? send(seat, request)
        : new Promise((resolve, reject) => inFlight.push({ seat, request, resolve, reject }));
    return seat.open(post, () => Date.now() + seat.drift);
  }

  const seats = cookies.map((cookie) => new Seat(url, cookie));
  for (const seat of seats) {
    seat.drift = (random.below(25) - 12) * HOUR;
    await open(seat);
    await seat.phone.sync();
    seat.own = seat.phone.held.records.of("character").get(seat.game.me.character);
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
  const players = seats.filter(({ own }) => own);
  const deeds = {
    ...{ anyPlay, cleanPlay }[play]({ seats, random, act }),
    spend() {
      const seat = random.one(players);
      return act(seat, { type: "pool.changed", character: seat.own.id, pool: "Tally", by: -1 });
    },
    sync: (seat) => void sync(seat.phone),
    // The earlier one may still get its reply, as a second tab would.
    reopen: open,
  };

  const fates = {
    delivered: async ({ seat, request, resolve }) => resolve(await send(seat, request)),
    dropped: ({ reject }) => reject(LOST),
    async replyLost({ seat, request, reject }) {
      await send(seat, request);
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
      const reply = await send(flight.seat, flight.request);
      inFlight.push({ ...flight, reply });
    },
    async serverKilled({ seat, request, resolve, reject }) {
      const exchange = send(seat, request).then(resolve, () => reject(LOST));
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
      await send(seat, request);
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
  for (const { seat, request } of stragglers) await send(seat, request);
  const phones = [];
  for (const seat of seats) {
    await seat.phone.sync();
    const stored = await openStorage(seat.storageName, () => {});
    const unfinished = await stored.getAllFromIndex("events", "state");
    const kinds = new Set((await stored.getAll("records")).map(({ kind }) => kind));
    await seat.phone.reload();
    phones.push({
      unfinished: unfinished.map(({ event, state }) => [event.id, state]),
      records: [...kinds].flatMap((kind) => seat.phone.held.records.all(kind)),
    });
  }
  return { made, phones, tally };
}

for (let line = await lines.next(); !line.done; line = await lines.next()) {
  console.log(JSON.stringify(await night(JSON.parse(line.value))));
}
