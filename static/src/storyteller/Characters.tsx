import type { CharacterRecord } from "../api";
import { usePlay } from "../game/play";
import { Screen } from "../screens/frame/Screen";
import { Icon } from "../ui/Icon";
import { Paged } from "../ui/Paged";
import { ALPHABET, matching } from "../ui/search";
import { Tick } from "../ui/Tick";
import { useRemembered } from "../ui/useRemembered";
import { Freshness } from "./Freshness";

function about({ code, sheet, standing }: CharacterRecord): string {
  const state = { active: "", pending: "to approve", declined: "declined", retired: "retired" }[
    standing
  ];
  return [code, sheet.alias, sheet.player, sheet.npc && "NPC", state].filter(Boolean).join(" · ");
}

export function Characters() {
  const { records } = usePlay().game;
  const [query, setQuery] = useRemembered("search", "");
  const [retired, setRetired] = useRemembered("retired", false);
  const matches = matching(query);
  const everyone = records.all("character");
  const found = everyone
    .filter((one) => retired === (one.standing === "retired"))
    .filter((one) => matches(`${one.sheet.name} ${about(one)}`))
    .sort((one, other) => ALPHABET.compare(one.sheet.name, other.sheet.name));
  return (
    <Screen title="Characters">
      <div class="code-entry">
        <input
          type="search"
          aria-label="Search"
          placeholder="Name, player or short code"
          value={query}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
        <a class="button" href="/play/new" aria-label="New character">
          <Icon name="plus" />
        </a>
      </div>
      <Paged
        items={found}
        empty={
          query ? "Nobody matches." : "No characters yet. Add one, or import them at the desk."
        }
        show={(character) => (
          <li key={character.id}>
            <a class="line grow" href={`/play/characters/${character.id}`}>
              <span class="grow">
                {character.sheet.name}
                <small class="muted">{about(character)}</small>
              </span>
            </a>
          </li>
        )}
      />
      {(retired || everyone.some(({ standing }) => standing === "retired")) && (
        <Tick label="Show the retired" checked={retired} onChange={setRetired} />
      )}
      <Freshness />
    </Screen>
  );
}
