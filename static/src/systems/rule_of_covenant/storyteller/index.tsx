import type { StorytellersSystem } from "../../../game/system";
import { screenAt } from "../../../ui/router";
import { system as ruleOfCovenant } from "..";
import { ReceiptScreen } from "./ReceiptScreen";
import { Workings } from "./Workings";

export const system: StorytellersSystem = {
  ...ruleOfCovenant,
  screen(play, address) {
    const [screen, id] = screenAt(address);
    if (screen === "receipts" && !play.own) return <ReceiptScreen id={id} />;
    return ruleOfCovenant.screen(play, address);
  },
  Workings,
};
