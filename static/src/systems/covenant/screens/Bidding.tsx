import { useState } from "preact/hooks";
import type { CharacterRecord } from "../../../api";
import type { Game } from "../../../game/game";
import { usePlay } from "../../../game/play";
import { find, traitsDigest } from "../../../game/sheet";
import { newId } from "../../../random";
import { Screen } from "../../../screens/frame/Screen";
import { signed } from "../../../ui/numbers";
import { go } from "../../../ui/router";
import { total } from "../bids";
import { taskInHand } from "../figures";
import type { Offer } from "../offers";
import { requestIn } from "../requests";
import { figureOf, rulesOf, turnOf } from "../state";
import { type Stunt, times } from "../terms";
import { bidText } from "../wording";
import { Chip, Chips, Count, toggled } from "./controls";
import { type Choices, draft, isOn, keyOf } from "./draft";
import { Numbers } from "./Numbers";
import { Jumping, Moving } from "./Particulars";
import { Setting, usualRequest } from "./Setting";
import { Factors } from "./Workings";

function firstChoices(game: Game, id: string, query: URLSearchParams): Choices {
  const [rules, figure] = [rulesOf(game), figureOf(game, id)];
  const ask = game.records.of("ask").get(query.get("ask") ?? "");
  const kind = rules.bids.find((one) => one.id === query.get("bid"))?.id ?? "free";
  const goingOn = taskInHand(figure) === kind && { number: figure.stages, tier: figure.tier };
  return {
    ...(ask ? requestIn(ask, rules) : { ...usualRequest(kind), ...goingOn }),
    amount: null,
    flipped: [],
    stunts: [],
    to: Number(query.get("to")) || -1,
    beyond: 0,
    direction: "distance",
    tenths: 20,
    ledge: false,
    waived: figure.waived,
    size: rules.human_size,
    helpers: 0,
    passenger: null,
  };
}

/** A bid, worked out already, for the player to adjust and confirm. */
export function Bidding({ character, address }: { character: CharacterRecord; address: URL }) {
  const { game, act } = usePlay();
  const { id, sheet } = character;
  const [roll] = useState(newId);
  // A request stays what it was, though its record goes once it is met.
  const [ask] = useState(game.records.of("ask").get(address.searchParams.get("ask") ?? "")?.id);
  const [choices, setChoices] = useState(() => firstChoices(game, id, address.searchParams));
  const set = (changes: Partial<Choices>) => setChoices({ ...choices, ...changes });
  const rules = rulesOf(game);
  const { terms, offered, counted, difficulty, outcome, refusal } = draft(game, character, choices);
  const { bid, path } = terms;

  const [advantages, disadvantages] = [total(counted, 1), total(counted, -1)];
  const stunts = rules.stunts.filter(({ bids }) => bids.includes(bid.bid));

  // Toggles and stunts show themselves, so that a tap on one moves nothing under the thumb.
  const shown = [...offered.map(({ factor }) => factor), ...stunts];
  const fixed = counted.filter((one) => one.source === "effect" || !find(shown, one.name));

  async function confirm() {
    const action = {
      type: "covenant.bid",
      ...terms,
      ...turnOf(game, id),
      roll,
      sheet: traitsDigest(sheet.traits),
      rules: game.about.rules_digest,
      ask: ask ?? null,
    } as const;
    if (await act({ once: roll, action })) go(`/play/rolls/${roll}?made`, true);
  }

  const toggle = (offer: Offer) => {
    const key = keyOf(offer.factor);
    return (
      <Chip
        key={key}
        on={isOn(offer, choices)}
        onTap={() => set({ flipped: toggled(choices.flipped, key) })}
      >
        {offer.factor.name} <b>{signed(offer.factor.by)}</b>
      </Chip>
    );
  };
  // Each tap adds one, and a tap past the most takes them all off.
  const add = (stunt: Stunt, most: number) =>
    set({ stunts: times(bid, stunt) < most ? [...bid.stunts, stunt] : toggled(bid.stunts, stunt) });

  const dock = (
    <>
      {refusal && (
        <p class="error" role="alert">
          {refusal}
        </p>
      )}
      <div class="places">
        <Count label="Amount" value={bid.amount} onChange={(amount) => set({ amount })} />
        <button
          type="button"
          class={outcome ? "primary bid" : "bid"}
          disabled={!outcome}
          onClick={confirm}
        >
          Bid {outcome && bid.amount}
          {outcome && (
            <small>
              {outcome.succeeded ? "Costs" : "Fails, and costs"} {outcome.cost}
            </small>
          )}
        </button>
      </div>
    </>
  );
  const title = bidText(bid, rules) + (path[0] ? ` to ${path.at(-1)?.name}` : "");
  const price =
    advantages > disadvantages ? "Half" : advantages < disadvantages ? "Double" : "Full";
  return (
    <Screen title={title} nested focused dock={dock}>
      <Numbers
        label={`${sheet.name}'s bid`}
        lines={[
          ["Difficulty", difficulty ?? "–"],
          ["For", advantages],
          ["Against", disadvantages],
          ["Cost", price],
        ]}
      />
      {path.some(({ occupied }) => occupied) && (
        <p class="banner small">An opponent is there. Entering ends your movement.</p>
      )}
      {bid.jump && <Jumping choices={choices} set={set} />}
      {!ask && <Setting request={choices} set={set} />}
      <Chips label="What counts">
        {offered.filter(({ settled }) => settled).map(toggle)}
        <Factors factors={fixed} />
      </Chips>
      {stunts.length > 0 && (
        <Chips label={`Stunts, ${signed(-rules.house.per_stunt)} each`}>
          {stunts.map(({ id, name, most }) => (
            <Chip key={id} on={times(bid, id) > 0} onTap={() => add(id, most)}>
              {name}
              {times(bid, id) > 1 && ` ×${times(bid, id)}`}
            </Chip>
          ))}
        </Chips>
      )}
      {stunts
        .filter(({ id }) => times(bid, id))
        .map(({ id, name, text }) => (
          <p key={id} class="small muted">
            <b>{name}.</b> {text}.
          </p>
        ))}
      <Moving choices={choices} set={set} terms={terms} id={id} />
      <Chips label="Also, if it fits">
        {offered.filter(({ settled }) => !settled).map(toggle)}
      </Chips>
    </Screen>
  );
}
