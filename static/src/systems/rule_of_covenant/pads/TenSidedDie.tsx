export function TenSidedDie({ face }: { face?: number }) {
  return (
    <svg class="piece ten-sided" viewBox="0 0 100 104" aria-hidden="true">
      <path class="leather" d="M50 2l47 41v24l-47 35L3 67V43z" />
      <path class="tooling" d="M50 82v20M21 62L3 67M79 62l18 5" />
      <path class="paper" d="M50 2l29 60-29 20-29-20z" />
      <text class="face ink" x="50" y="64">
        {face ?? "?"}
      </text>
    </svg>
  );
}
