import type { StorytellersSystem } from "../../../game/system";
import { Asking } from "../../../storyteller/Asking";
import { screenAt } from "../../../ui/router";
import { system as ruleOfCovenant } from "..";
import { costOf } from "../consequences";
import { slip } from "../slips";
import { rollsOf, rulesOf } from "../state";
import { ReceiptScreen } from "./ReceiptScreen";
import { Workings } from "./Workings";

const requestFor = (trait: string | null, situational: number) => ({
  power: null,
  trait,
  situational,
});

export const system: StorytellersSystem = {
  ...ruleOfCovenant,
  screen(play, address) {
    const [screen, id] = screenAt(address);
    if (screen === "receipts" && !play.own) return <ReceiptScreen id={id} />;
    if (screen === "asks" && !id) return <Asking label="Modifier" requestFor={requestFor} />;
    return ruleOfCovenant.screen(play, address);
  },
  Workings,
  foreseen(play, id) {
    const receipt = slip(play, "receipt", id);
    const power = rulesOf(play.game).powers.find((one) => one.id === receipt?.attempt.power);
    const actor = rollsOf(play.game).get(id)?.actor;
    const paid = actor?.is_in && !actor.relayed;
    return receipt && power && !paid ? costOf({ power, situational: 0 }, receipt.actor) : [];
  },
};
