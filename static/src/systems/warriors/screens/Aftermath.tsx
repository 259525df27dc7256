import { usePlay } from "../../../game/play";
import { count } from "../../../game/wording";
import { absorbedIn, formsOf, gains, hitOf } from "../aftermath";
import { whoIs } from "../state";
import { FORMS } from "../wording";
import { Absorbing } from "./Absorbing";
import { make, type Seat } from "./acting";
import { Failing } from "./Failing";

/** What a final result does, and the choices that it leaves. */
export function Aftermath(seat: Seat) {
  const play = usePlay();
  const { exchange, now, by } = seat;
  const { terms, shifts } = now;
  const [hit, forms, taken] = [hitOf(now), formsOf(now), absorbedIn(now)];
  const who = (id: string | null) => whoIs(play.game, id);
  const marks = taken && [
    taken.stress && `${taken.stress} Stress`,
    ...taken.conditions,
    taken.out && "taken out",
  ];

  const lines = [
    terms.action === "overcome" && shifts === 0 && "Done, at a minor cost",
    forms.map((form) => FORMS[form]).join(" + "),
    hit &&
      `A hit of ${hit.shifts}${hit.on ? ` on ${who(hit.on)}` : ""}${marks ? `: ${marks.filter(Boolean).join(", ")}` : ""}`,
    ...gains(exchange.id, now).map(({ name, holder, free, boost }) =>
      boost
        ? `A boost for ${who(holder)}`
        : `${name} is ${terms.known ? "still " : ""}on the scene${free ? `, with ${count(free, terms.known ? "more free invoke" : "free invoke")} for ${who(holder)}` : ""}`,
    ),
  ];
  return (
    <>
      {lines.filter(Boolean).map((line) => (
        <p key={line} class="banner">
          {line}.
        </p>
      ))}
      {shifts < 0 && (!by || by === terms.actor) && <Failing {...seat} />}
      {by && hit?.on === by && !taken && (
        <>
          <h2 class="caption">Absorb it with Stress, or add Conditions</h2>
          <Absorbing
            character={by}
            shifts={hit.shifts}
            track="stress"
            verb="Take it"
            onAbsorb={(marks, out) => make(play, seat, { kind: "absorb", ...marks, out })}
          />
        </>
      )}
    </>
  );
}
