/** Rounds a chance, but gives 0 or 100 only for what is impossible or certain. */
function percent(value: number): number {
  return value <= 0 || value >= 1
    ? value * 100
    : Math.min(99, Math.max(1, Math.round(value * 100)));
}

export function Chance({ value }: { value: number }) {
  return (
    <p class="chance">
      <strong>{percent(value)}%</strong> chance<span class="unseen"> of success</span>
      <span class="chance-bar" style={{ "--share": `${percent(value)}%` }} />
    </p>
  );
}
