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

/**
 * Gives screens the game, and shows notices and alerts over them. Later ones cover earlier ones.
 */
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
