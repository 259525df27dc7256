import type { ComponentChildren } from "preact";
import { isStaff } from "../game/game";
import { type Play, PlayContext } from "../game/play";
import { useLapses } from "../screens/calls/claims";
import { Notices } from "../screens/calls/Notices";
import { Safety } from "../screens/calls/Safety";
import { Alarm } from "../storyteller/Alarm";
import { useDuty } from "../storyteller/duty";

/** What lies over every screen of a phone that is in a game. The later ones cover the earlier. */
export function InPlay({ play, children }: { play: Play; children: ComponentChildren }) {
  useLapses(play.game);
  useDuty(play);
  return (
    <PlayContext.Provider value={{ ...play }}>
      {children}
      <Notices />
      {isStaff(play.game) && <Alarm />}
      <Safety />
    </PlayContext.Provider>
  );
}
