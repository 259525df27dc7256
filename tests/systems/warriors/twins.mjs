// This system's rules on the phone, for ../twins.mjs.
import { seal, unseal } from "../../../static/src/game/codes/sealing";
import { difference, gains, hitOf } from "../../../static/src/systems/warriors/aftermath";
import { mayUse } from "../../../static/src/systems/warriors/aspects";
import * as character from "../../../static/src/systems/warriors/character";
import { read, write } from "../../../static/src/systems/warriors/codes";
import { chanceOf, diceOf } from "../../../static/src/systems/warriors/dice";
import { resolve } from "../../../static/src/systems/warriors/questions";
import { outcomeIn } from "../../../static/src/systems/warriors/record";
import { standing } from "../../../static/src/systems/warriors/standing";

const GAME = { id: "a-game-id", key: "07".repeat(32) };

const rules = {
  ...{ ...character, chanceOf, mayUse, resolve },
  diceOfEach: (draws) => draws.map(diceOf),
  codesOf: (message) => write(message).map((part) => seal(GAME, part)),
  readEach: (codes) => codes.map((code) => unseal(GAME, code, read)),
  playedOut(earlier, exchange) {
    const now = standing(exchange);
    const { effort, target, awaited, stretched, abandoned } = now;
    return {
      ...{ effort, target, awaited, stretched, abandoned, hit: hitOf(now) },
      outcome: outcomeIn(now),
      gains: gains(exchange.id, now),
      difference: difference(exchange.id, standing(earlier), now),
    };
  },
};

export const warriors = (name, ...given) => rules[name](...given);
