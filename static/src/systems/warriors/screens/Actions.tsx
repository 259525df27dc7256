import type { CharacterRecord } from "../../../api";
import { usePlay } from "../../../game/play";
import { editFrom } from "../../../game/sheet_edits";
import { Figures } from "../../../screens/sheets/Figures";
import { go } from "../../../ui/router";
import { conditionsOf, POOLS, poolOf, type Track, withConditions } from "../character";
import { AT_LARGE, aspectsIn, rulesOf, sceneName, sceneOf } from "../state";
import { Tap } from "./controls";
import { SceneAspects } from "./SceneAspects";
import { Skills } from "./Skills";

/** On a sheet: its Conditions, what it can roll, and the scene that it is in. */
export function Actions({ character: { id, sheet } }: { character: CharacterRecord }) {
  const { game, own, act } = usePlay();
  const tracks = (Object.keys(POOLS) as Track[]).map((track) =>
    poolOf(sheet, track, rulesOf(game)),
  );
  const unwritten = tracks.filter((pool) => !sheet.pools.includes(pool));
  const [conditions, scene] = [conditionsOf(sheet), sceneOf(game, id)];
  function clear(name: string) {
    const healed = withConditions(
      sheet,
      conditions.filter((other) => other !== name),
    );
    void act({ action: { type: "sheet.edited", character: id, edit: editFrom(sheet, healed) } });
  }
  return (
    <>
      {unwritten.length > 0 && <Figures traits={[]} pools={unwritten} />}
      {conditions.map((name) => (
        <p key={name} class="banner">
          <b class="grow">{name}</b>
          {!own && (
            <Tap look="quiet" onTap={() => clear(name)}>
              Clear
            </Tap>
          )}
        </p>
      ))}
      <Skills
        sheet={sheet}
        onChoose={(trait) => go(`/play/draw/${id}?${new URLSearchParams({ trait })}`)}
      />
      {!own && <Tap onTap={() => go(`/play/compel/${id}`)}>Compel</Tap>}
      {(scene.id !== AT_LARGE || aspectsIn(scene).length > 0) && (
        <section class="panel" aria-label="Scene">
          <h2 class="caption">{sceneName(scene)}</h2>
          <SceneAspects scene={scene} />
        </section>
      )}
    </>
  );
}
