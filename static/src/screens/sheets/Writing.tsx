import type { Sheet } from "../../api";

/** A sheet's text fields. */
export function Writing({ sheet }: { sheet: Sheet }) {
  const facts = [
    { name: "Known to others as", text: sheet.alias },
    { name: "Played by", text: sheet.player },
    ...sheet.fields,
    { name: "Notes", text: sheet.notes },
  ].filter(({ text }) => text);
  if (facts.length === 0) return null;
  return (
    <dl class="panel facts">
      {facts.map(({ name, text }, place) => (
        <div key={place}>
          <dt class="caption">{name}</dt>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}
