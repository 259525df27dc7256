import type { ComponentChildren } from "preact";
import { type Play, PlayContext } from "../game/play";
import { useLapses } from "../screens/calls/claims";
import { Notices } from "../screens/calls/Notices";
import { Safety } from "../screens/calls/Safety";
import type { StorytellersPart } from "./parts";

interface Props {
  play: Play;
  storyteller: StorytellersPart | null;
  children: ComponentChildren;
}

/** What lies over every screen of a phone that is in a game. The later ones cover the earlier. */
export function InPlay({ play, storyteller, children }: Props) {
  useLapses(play.game);
  return (
    <PlayContext.Provider value={{ ...play }}>
      {children}
      <Notices />
      {storyteller && <storyteller.Duty />}
      {storyteller && <storyteller.Alarm />}
      <Safety />
    </PlayContext.Provider>
  );
}
