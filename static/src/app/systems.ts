import type { System } from "../game/system";
import { system as covenant } from "../systems/covenant/storyteller";
import { system as ruleOfCovenant } from "../systems/rule_of_covenant/storyteller";
import { system as warriors } from "../systems/warriors/storyteller";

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
