import type { CovenantScene } from "../../../api";
import { nameOf } from "../../../game/game";
import { usePlay } from "../../../game/play";
import { areaAt, CELLS, COLUMNS, columnOf, rowOf, wayBetween } from "../scenes";
import { figuresInPlay } from "../state";

// The most names that an area shows, so that the map stays on one screen.
const NAMES = 4;

interface Props {
  scene: CovenantScene;
  /** The cell that is marked, and that the ways are named from. */
  here?: number;
  /** The character who is named first. */
  of?: string;
  /** Offers the empty cells too. */
  editing?: boolean;
  onTap: (cell: number) => unknown;
}

export function SceneMap({ scene, here = 0, of, editing, onTap }: Props) {
  const { game } = usePlay();
  const figures = figuresInPlay(game).sort(
    (one, other) => Number(other.character === of) - Number(one.character === of),
  );
  const last = Math.max(1, ...scene.areas.map(({ cell }) => cell));
  const rows = Math.min(CELLS / COLUMNS, rowOf(last) + (editing ? 2 : 1));
  const middle = (cell: number) => `${columnOf(cell) + 0.5} ${rowOf(cell) + 0.5}`;
  return (
    <fieldset class="map" aria-label="Map">
      <svg viewBox={`0 0 ${COLUMNS} ${rows}`} preserveAspectRatio="none" aria-hidden="true">
        {scene.ways.map(({ ends, kind }) => (
          <path key={ends.join()} class={kind} d={`M${ends.map(middle).join("L")}`} />
        ))}
      </svg>
      {Array.from({ length: rows * COLUMNS }, (_, place) => {
        const cell = place + 1;
        const area = areaAt(scene, cell);
        if (!area && !editing) return <span key={cell} />;
        const way = wayBetween(scene, here, cell)?.kind;
        const there = figures.filter((figure) => figure.area === cell);
        return (
          <button
            key={cell}
            type="button"
            class={`${area?.terrain ?? "faint"} by-${way}`}
            aria-label={area ? undefined : `Add area ${cell}`}
            aria-current={cell === here}
            onClick={() => onTap(cell)}
          >
            <b>{area?.name ?? "+"}</b>
            <small>
              {[area?.terrain, way]
                .filter((word) => word && word !== "clear" && word !== "open")
                .join(" · ")}
            </small>
            {there.slice(0, NAMES).map(({ character, foe, hidden }) => (
              <span key={character} class={foe ? "bad" : "good"}>
                {foe ? "▲" : "●"} {hidden && <i>hidden: </i>}
                {nameOf(game, character)}
              </span>
            ))}
            {there.length > NAMES && <small>and {there.length - NAMES} more</small>}
          </button>
        );
      })}
    </fieldset>
  );
}
