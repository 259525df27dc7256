import type { Pool, Trait } from "../../api";
import { numeral } from "../../ui/numbers";

/** A sheet's traits and pools, as a list with no buttons. */
export function Figures({ traits, pools }: { traits: Trait[]; pools: Pool[] }) {
  const lines = [
    ...traits.map(({ name, rating }) => [name, numeral(rating)]),
    ...pools.map(({ name, current, max }) => [name, `${numeral(current)}/${max}`]),
  ];
  return (
    <dl class="figures">
      {lines.map(([name, figure], place) => (
        <div key={place}>
          <dt>{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}
