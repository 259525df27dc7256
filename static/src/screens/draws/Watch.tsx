import type { ComponentChildren } from "preact";

/**
 * A stopwatch's face. `ms` sets the hand, which turns in six seconds. The children are its digits.
 */
export function Watch({ ms, children }: { ms: number; children: ComponentChildren }) {
  return (
    <svg class="piece watch" viewBox="0 0 100 112" aria-hidden="true">
      <path class="metal" d="M41 1h18v7h-5v7h-8V8h-5zM80 19l5-5 8 8-5 5z" />
      <circle class="paper rim" cx="50" cy="63" r="46" />
      <circle class="ticks" cx="50" cy="63" r="39" pathLength="24" />
      <path
        class="red hand"
        d="M50 20l4 17h-8z"
        transform={`rotate(${(ms % 6000) * 0.06} 50 63)`}
      />
      {children}
    </svg>
  );
}
