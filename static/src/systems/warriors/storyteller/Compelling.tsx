import { useState } from "preact/hooks";
import type { CharacterRecord, WarriorsCompel } from "../../../api";
import { nameOf } from "../../../game/game";
import { usePlay } from "../../../game/play";
import { newId } from "../../../random";
import { Screen } from "../../../screens/frame/Screen";
import { go } from "../../../ui/router";
import { Stepper } from "../../../ui/Stepper";
import { aspectsOf, clipped } from "../character";
import { Code } from "../screens/Code";
import { Tap, Words } from "../screens/controls";
import { Replying } from "../screens/Replying";
import { aspectsIn, sceneOf } from "../state";

/** A storyteller makes an offer, by choosing the aspect that it comes from. */
export function Compelling({ character }: { character: CharacterRecord }) {
  const { game, act } = usePlay();
  const [id] = useState(newId);
  const [typed, setTyped] = useState("");
  const [conscience, setConscience] = useState<number | null>(0);
  const onScene = aspectsIn(sceneOf(game, character.id)).flatMap(({ name, boost }) =>
    boost ? [] : name,
  );
  async function compel(aspect: string) {
    const offer = {
      id,
      character: character.id,
      aspect,
      complication: clipped(typed),
      conscience: conscience ?? 0,
    };
    const action = { type: "warriors.offered", offer, withdrawn: false } as const;
    if (await act({ once: id, action })) go(`/play/offer/${id}`, true);
  }
  return (
    <Screen title={`Compel ${character.sheet.name}`} nested focused>
      <Words label="The complication, or say it aloud" value={typed} onChange={setTyped} />
      <Stepper label="Conscience Stress" value={conscience} least={0} onChange={setConscience} />
      <h2 class="caption">From which aspect?</h2>
      {[...new Set([...aspectsOf(character.sheet), ...onScene, "Another aspect"])].map((name) => (
        <Tap key={name} look="tall" disabled={conscience === null} onTap={() => compel(name)}>
          {name}
        </Tap>
      ))}
    </Screen>
  );
}

/** A storyteller's view of an offer. */
export function Offered({ compel: { offer, reply } }: { compel: WarriorsCompel }) {
  const { game, act } = usePlay();
  const withdraw = async () =>
    (await act({ action: { type: "warriors.offered", offer, withdrawn: true } })) && go("/", true);
  return (
    <Screen title={`Compel ${nameOf(game, offer.character)}`} nested>
      <p class="billing centred" role="status">
        {offer.aspect}: <b>{reply ? (reply.accepted ? "accepted" : "refused") : "offered"}</b>
      </p>
      {!reply && (
        <>
          <Code message={offer} />
          <p class="muted centred">With no signal, they scan this.</p>
          <Tap onTap={withdraw}>Withdraw</Tap>
          <details>
            <summary>They have no phone</summary>
            <Replying offer={offer} />
          </details>
        </>
      )}
    </Screen>
  );
}
