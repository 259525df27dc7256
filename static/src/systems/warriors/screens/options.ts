// The invokes that a side might make, and why any of them is out of reach.
import type { WarriorsInvoke } from "../../../api";
import { characterOf, type Game, isStaff } from "../../../game/game";
import { aspectsOf } from "../character";
import { clash } from "../effort";
import { ofKind, type Side } from "../moves";
import { aspectsIn, leftOf, rulesOf, sceneById, whoIs } from "../state";
import type { Seat } from "./acting";

export type Option = Pick<WarriorsInvoke, "aspect" | "owner" | "source" | "pay">;

/** `instead` is an invoke that is being switched, and so will be refunded. */
export function optionsFor(game: Game, { now, by }: Seat, side: Side, instead?: WarriorsInvoke) {
  const foe = side === "actor" ? now.defender : now.terms.actor;
  const foes = [foe, side === "actor" && now.terms.target];
  const onScene = aspectsIn(sceneById(game, now.terms.scene));
  const paid = (aspect: string, owner: string | null): Option => ({
    aspect,
    owner,
    source: null,
    pay: "grace",
  });
  const onSheet = (id: string | null) => {
    const sheet = characterOf(game, id)?.sheet;
    return sheet ? aspectsOf(sheet).map((aspect) => paid(aspect, id)) : [];
  };
  // For an aspect that this phone cannot read: a foe's, an object's, or that of a guest on it.
  const aloud = `Said aloud ${ofKind(now.moves, "invoke").length + 1}`;

  const free = onScene
    .filter(({ free, holder }) => free > 0 && !(holder && foes.includes(holder)))
    .map(({ id, name, owner }): Option => ({ aspect: name, owner, source: id, pay: "free" }));
  const named = [
    ...onSheet(by),
    ...onScene.flatMap(({ name, owner, boost }) => (boost ? [] : paid(name, owner))),
    ...(isStaff(game) && !game.heldOut ? onSheet(foe) : []),
  ];
  const options = [
    ...free,
    ...new Map(named.map((option) => [option.aspect, option])).values(),
    ...(foe ? [paid(aloud, foe)] : []),
    paid(aloud, null),
  ];

  const earlier = now.invokes.filter((invoke) => invoke.side === side && invoke !== instead);
  const grace = leftOf(game, by, "grace") + Number(instead?.pay === "grace");
  return options.map((option) => {
    const { aspect, owner, pay } = option;
    const whose = owner && owner !== by ? `On ${whoIs(game, owner)} · ` : "";
    return {
      option,
      name: aspect !== aloud ? aspect : owner ? "A foe's aspect" : "Another aspect",
      price: whose + (pay === "free" ? "Free" : "1 Grace"),
      barred:
        clash(earlier, option, rulesOf(game).paid_and_free) ??
        (pay === "grace" && grace < 1 ? "You have no Grace to pay with." : null),
    };
  });
}
