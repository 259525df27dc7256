import type { CovenantOutcome, Ruling } from "../../../api";
import { characterOf, type Game } from "../../../game/game";
import { unlessRefused } from "../../../game/overlay";
import type { Due } from "../../../game/overlay/consequences";
import { usePlay } from "../../../game/play";
import { traitsDigest } from "../../../game/sheet";
import { DECISIONS } from "../../../game/wording";
import { Missing } from "../../../screens/frame/Missing";
import { Screen } from "../../../screens/frame/Screen";
import { Rulings } from "../../../screens/rolls/Rulings";
import { Freshness } from "../../../storyteller/Freshness";
import { RulingPanel } from "../../../storyteller/RulingPanel";
import { judge } from "../bids";
import { duesOf } from "../consequences";
import { factorsIn, type Receipt } from "../receipts";
import { Workings } from "../screens/Workings";
import { figureOf, rollsOf, rulesOf, turnOf } from "../state";
import { verdictText } from "../wording";

/** A player's account of a bid, worked out again from this phone's own copy of the sheet. */
export function ReceiptScreen({ id }: { id: string }) {
  const { game, phone } = usePlay();
  const { marks } = phone.held;
  const receipt = marks.get(`receipt:${id}`) as Receipt | undefined;
  const sheet = characterOf(game, receipt?.character ?? null)?.sheet;
  if (!receipt || !sheet) return <Missing what={receipt ? "character" : "receipt"} />;
  const [rules, record] = [rulesOf(game), rollsOf(game).get(id)];
  let outcome = null as CovenantOutcome | null;
  unlessRefused(() => {
    outcome = judge(receipt.bid, factorsIn(receipt, sheet.traits, rules), rules);
  });
  const told = ({ succeeded, cost }: Pick<Receipt, "succeeded" | "cost">) =>
    `${verdictText(succeeded)}, costing ${cost}`;
  const differences = [
    !outcome && "This phone's rules forbid that bid.",
    outcome && told(outcome) !== told(receipt) && `This phone gets ${told(outcome)}.`,
    record && told(record.outcome) !== told(receipt) && `The server has ${told(record.outcome)}.`,
    traitsDigest(sheet.traits) !== receipt.sheet && "Their sheet differs from this phone's copy.",
  ].filter(Boolean);
  const ruled = marks.get(`ruled:${id}`) as Ruling["decision"] | undefined;
  return (
    <Screen title="A receipt" nested dock={<RulingPanel roll={id} receipt={receipt.character} />}>
      {record && <Rulings roll={record} />}
      {!record && ruled && (
        <p class="banner">{DECISIONS[ruled]}. It joins the roll when their phone syncs.</p>
      )}
      <h2>
        {sheet.name}: {told(receipt)}
      </h2>
      <p class={differences.length > 0 ? "error" : "good"}>
        {differences.join(" ") || "This phone gets the same."}
      </p>
      {outcome && <Workings terms={receipt} outcome={outcome} />}
      <Freshness />
    </Screen>
  );
}

/** What the bid will do when it arrives. A receipt does not say where a move went. */
export function foreseenIn(game: Game, receipt: Receipt): Due[] {
  const { roll, character, bid } = receipt;
  const traits = characterOf(game, character)?.sheet.traits ?? [];
  const { area: start, stages } = figureOf(game, character);
  const step = { area: -1, name: "", occupied: bid.occupied };
  const terms = { bid, factors: factorsIn(receipt, traits, rulesOf(game)), start, stages };
  let due: Due[] = [];
  unlessRefused(() => {
    const path = [step, step];
    due = duesOf(game, { ...terms, ...turnOf(game, character), roll, path, passenger: null });
  });
  return due;
}
