import { generate } from "lean-qr/nano";
import { useMemo } from "preact/hooks";

const BORDER = 3;

export function QrCode({ text, label }: { text: string; label: string }) {
  const [size, path] = useMemo(() => {
    const code = generate(text);
    const places = [...Array(code.size).keys()];
    const square = (x: number, y: number) => `M${x + BORDER} ${y + BORDER}h1v1h-1z`;
    const squares = places.flatMap((y) => places.map((x) => (code.get(x, y) ? square(x, y) : "")));
    return [code.size + 2 * BORDER, squares.join("")] as const;
  }, [text]);
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <path d={path} />
    </svg>
  );
}
