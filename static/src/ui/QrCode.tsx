import { useMemo } from "preact/hooks";
import encodeQR from "qr";

export function QrCode({ text, label }: { text: string; label: string }) {
  const [size, path] = useMemo(() => {
    const rows = encodeQR(text, "raw", { border: 3, ecc: "low" });
    const squares = rows.flatMap((row, y) => row.map((on, x) => (on ? `M${x} ${y}h1v1h-1z` : "")));
    return [rows.length, squares.join("")] as const;
  }, [text]);
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <path d={path} />
    </svg>
  );
}
