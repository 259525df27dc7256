// Random legal play. Each type of action has a generator, in shared.mjs or its system's file.
//
// A generator is given a `turn` and returns the action's fields, or something false if that phone
// cannot make it now. It reads only what the phone knows, so a phone that is behind plays as one.
import { cardsOf, isStaff } from "../../static/src/game/game";
import * as covenant from "./covenant.mjs";
import * as ruleOfCovenant from "./rule_of_covenant.mjs";
import * as shared from "./shared.mjs";
import * as warriors from "./warriors.mjs";

export const SYSTEMS = { "rule-of-covenant": ruleOfCovenant, warriors, covenant };

export const typesIn = ({ anyone, storytellers }) => Object.keys({ ...anyone, ...storytellers });

export class RandomPlay {
  /** What passes between phones with no server, such as a code held up to be scanned. */
  shown = new Map();
  /** The ids of phones that the night can do without, which are the only ones revoked. */
  spare = new Set();
  #made = new Map();

  /** With `only`, no other type of action is made. */
  constructor(random, only) {
    this.random = random;
    this.only = only;
  }

  /** The next action of the phone that holds `game`. Types made least so far are tried first. */
  next(game) {
    const turn = this.#turn(game);
    const parts = [shared, turn.system];
    const weights = Object.assign({}, ...parts.map((part) => part.weights));
    const made = (type) => this.#made.get(`${turn.staff} ${type}`) ?? 0;
    const choices = parts
      .flatMap((part) => Object.entries({ ...part.anyone, ...(turn.staff && part.storytellers) }))
      .filter(([type]) => this.only?.includes(type) ?? true)
      .map(([type, generate]) => {
        const rank = made(type) / (weights[type] ?? 1) + this.random.below(200) / 100;
        return { type, generate, rank };
      });
    for (const { type, generate } of choices.sort((one, other) => one.rank - other.rank)) {
      const fields = generate(turn);
      if (!fields) continue;
      this.#made.set(`${turn.staff} ${type}`, made(type) + 1);
      return structuredClone({ type, ...fields });
    }
    return null;
  }

  /** Lists are sorted by name or position, since the server's ids differ from run to run. */
  #turn(game) {
    const { random, shown, spare } = this;
    const staff = isStaff(game);
    const sheets = game.records.all("character");
    sheets.sort((one, other) => one.sheet.name.localeCompare(other.sheet.name));
    const cast = sheets.filter(({ standing }) => standing === "active");
    const cards = cardsOf(game).filter(({ retired }) => !retired);
    cards.sort((one, other) => one.name.localeCompare(other.name));
    return {
      ...{ game, random, shown, spare, staff, sheets, cast },
      system: SYSTEMS[game.about.system],
      /** One of `cast`, the characters that this phone may act for. */
      own: random.one(cast),
      /** The ids of everyone in play. */
      everyone: cards.map(({ id }) => id),
      plays: (id) => cast.find((character) => character.id === id),
      all: (kind) => game.records.all(kind).sort((one, other) => one.position - other.position),
    };
  }
}
