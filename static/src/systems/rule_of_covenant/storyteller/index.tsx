import type { StorytellersSystem } from "../../../game/system";
import { Asking } from "../../../storyteller/Asking";
import { screenAt } from "../../../ui/router";
import { system as ruleOfCovenant } from "..";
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
};
