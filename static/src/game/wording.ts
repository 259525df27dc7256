import type { RollRecord, Ruling } from "../api";
import { standingRuling } from "./overlay/consequences";

export type Ruled = Ruling["decision"] | "take-back";

export const DECISIONS: Record<Ruled, string> = {
  uphold: "Upheld",
  overturn: "Overturned",
  reroll: "Reroll ordered",
  "take-back": "Taken back",
  defer: "Left until after the game",
};

export function ruledAs({ decision, again }: Pick<Ruling, "decision" | "again">): Ruled {
  return decision === "reroll" && again === false ? "take-back" : decision;
}

export const rulingText = (ruling: Ruling) => DECISIONS[ruledAs(ruling)];

export const TRUST: Record<NonNullable<RollRecord["trust"]>, string> = {
  sealed: "Sealed by the server",
  "on-phone": "Drawn on a phone",
  "by-hand": "Entered by hand",
};

/** The last decision counts, and speaks of the original verdict. A reroll leaves no verdict. */
export function goesAhead({ outcome, rulings }: RollRecord): boolean | null {
  const decision = standingRuling({ rulings })?.decision;
  if (!outcome || decision === "reroll") return null;
  return outcome.succeeded !== (decision === "overturn");
}

// Made on first use: loading the locale's data is a large part of a cold start.
let formats: { time: Intl.DateTimeFormat; day: Intl.DateTimeFormat } | undefined;

export function timeText(at: number): string {
  formats ??= {
    time: new Intl.DateTimeFormat(undefined, { timeStyle: "short" }),
    day: new Intl.DateTimeFormat(undefined, { day: "numeric", month: "short" }),
  };
  const today = new Date(at).toDateString() === new Date().toDateString();
  return (today ? "" : `${formats.day.format(at)}, `) + formats.time.format(at);
}

export function agoText(ms: number): string {
  const minutes = Math.floor(ms / 60_000);
  if (minutes < 1) return "just now";
  if (minutes < 120) return `${count(minutes, "minute")} ago`;
  const hours = Math.floor(minutes / 60);
  return `${hours < 48 ? count(hours, "hour") : count(Math.floor(hours / 24), "day")} ago`;
}

export function count(number: number, thing: string): string {
  return `${number} ${thing}${number === 1 ? "" : "s"}`;
}
