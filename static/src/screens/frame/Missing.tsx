import { usePlay } from "../../game/play";
import { Screen } from "./Screen";

export function Missing({ what }: { what: string }) {
  const live = usePlay().link.signal === "live";
  return (
    <Screen title="Not found" nested>
      <p class="empty">
        {live
          ? `This game has no such ${what}.`
          : `This phone knows of no such ${what}. It may arrive with the signal.`}
      </p>
    </Screen>
  );
}
