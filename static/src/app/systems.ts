import type { System } from "../game/system";
import { covenant } from "../systems/covenant";
import { ruleOfCovenant } from "../systems/rule_of_covenant";
import { warriors } from "../systems/warriors";

/** Null is a system that came with a later release than this phone's. */
export function systemNamed(name: string): System | null {
  switch (name) {
    case "rule-of-covenant":
      return ruleOfCovenant;
    case "warriors":
      return warriors;
    case "covenant":
      return covenant;
    default:
      return null;
  }
}
