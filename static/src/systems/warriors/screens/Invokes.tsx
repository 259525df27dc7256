import { usePlay } from "../../../game/play";
import { go } from "../../../ui/router";
import { hasRoom, ofKind } from "../moves";
import { hasPassed } from "../standing";
import { whoIs } from "../state";
import { make, pathTo, type Seat } from "./acting";
import { Tap } from "./controls";

const GIVES = { bonus: "+2", reroll: "Reroll", raise: "Raised by 2" };

/** Every invoke of a roll, the latest first, and what can be said about each. */
export function Invokes(seat: Seat) {
  const play = usePlay();
  const { exchange, now, by } = seat;
  const mayChange = !now.final && !hasPassed(now, by) && hasRoom(exchange);
  const rows = ofKind(now.moves, "invoke").map((invoke) => {
    const { id } = invoke;
    const say = (kind: "stretch" | "allow" | "retract", label: string) => (
      <Tap onTap={() => make(play, seat, { kind, invoke: id })}>{label}</Tap>
    );
    const stands = now.invokes.includes(invoke);
    const paused = !now.final && now.stretched.includes(id);
    const allowed = ofKind(now.moves, "allow").some((move) => move.invoke === id);
    const own = invoke.by === by;
    const facts = [
      whoIs(play.game, invoke.by),
      invoke.owner && invoke.owner !== invoke.by && `On ${whoIs(play.game, invoke.owner)}`,
      GIVES[invoke.effect],
      !stands ? "Retracted and refunded" : invoke.source ? "Free" : "1 Grace",
    ];
    return (
      <li key={id} class={paused ? "row alarm" : "row"}>
        <p class="grow">
          {stands ? invoke.aspect : <s>{invoke.aspect}</s>}
          <small class="call-facts">{facts.filter(Boolean).join(" · ")}</small>
        </p>
        {stands && !(now.final || paused || allowed || own) && say("stretch", "That's a stretch")}
        {/* A reroll stays, since its dice have been seen. */}
        {stands && own && mayChange && !paused && !invoke.draw && say("retract", "Take back")}
        {paused && (
          <div class="pair whole">
            {(own || !by) && say("retract", own ? "Retract" : "Decline")}
            {own ? (
              <Tap onTap={() => go(`${pathTo("invoke", seat)}&instead=${id}`)}>Switch aspect</Tap>
            ) : (
              say("allow", "Allow")
            )}
          </div>
        )}
      </li>
    );
  });
  return rows.length > 0 ? <ul class="lines">{rows.reverse()}</ul> : null;
}
