import type { Card } from "../../api";

// The suits are paths, since phones turn the suit characters into emoji, which ignore the theme.
const PIPS: Record<NonNullable<Card["suit"]>, string> = {
  spades: "M0-12C4-6 11-3 11 3c0 6-7 7-10 3l3 6h-8l3-6c-3 4-10 3-10-3 0-6 7-9 11-15z",
  hearts: "M0 12C-4 6-11 2-11-5c0-7 9-8 11-1 2-7 11-6 11 1 0 7-7 11-11 17z",
  diamonds: "M0-12L9 0 0 12-9 0z",
  clubs: "M-3-2a5.5 5.5 0 1 1 6 0 5.5 5.5 0 1 1-2 7l3 7h-8l3-7a5.5 5.5 0 1 1-2-7z",
};

export function CardBack() {
  return (
    <svg class="piece card-back" viewBox="0 0 76 106" aria-hidden="true">
      <rect class="leather" x="1" y="1" width="74" height="104" rx="7" />
      <rect class="tooling" x="7" y="7" width="62" height="92" rx="3" />
      <path
        class="tooling"
        d="M38 14l24 39-24 39-24-39zM7 20L20 7M56 7l13 13M7 86l13 13M56 99l13-13"
      />
      <path class="metal" d="M38 32l4 17 11 4-11 4-4 17-4-17-11-4 11-4z" />
    </svg>
  );
}

/** A card entered by hand has no suit. */
export function CardFront({ card: { rank, suit } }: { card: Card }) {
  const ink = suit === "hearts" || suit === "diamonds" ? "red" : "ink";
  return (
    <svg class="piece card-front" viewBox="0 0 76 106" aria-hidden="true">
      <rect class="paper" x="1" y="1" width="74" height="104" rx="7" />
      <rect class="rule" x="6" y="6" width="64" height="94" rx="3" />
      <text class={`rank ${ink}`} x="38" y={suit ? 52 : 68}>
        {rank}
      </text>
      {suit && <path class={ink} d={PIPS[suit]} transform="translate(38 77) scale(1.2)" />}
    </svg>
  );
}
