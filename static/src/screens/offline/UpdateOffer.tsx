import { usePlay } from "../../game/play";

/** Only for screens where nothing is under way. The outbox is in storage, and outlasts it. */
export function UpdateOffer() {
  const { installation } = usePlay();
  if (!installation.update) return null;
  return (
    <p class="banner">
      <span class="grow">A new version is ready.</span>
      <button type="button" class="quiet" onClick={() => installation.applyUpdate()}>
        Update
      </button>
    </p>
  );
}
