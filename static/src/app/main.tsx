import { render } from "preact";
import { Session } from "../game/session";
import { applyTheme } from "../preferences";
import { followLanguage } from "../sync/language";
import { App } from "./App";
import { Parts } from "./parts";

// Parts that are on the phone arrive sooner than this, so no message flashes up before the game.
const BLANK_MS = 1000;

async function start(root: HTMLElement): Promise<void> {
  const parts = new Parts(JSON.parse(root.dataset.parts ?? "{}"));
  const opening = Session.open((name, seat) => parts.system(name, seat)).catch(() => null);
  // These wait for the browser too, and can do so while the storage opens.
  applyTheme();
  // Chromium notes the line that reads a cookie. From here it would parse all of app.js to find it.
  setTimeout(followLanguage);
  const session = await opening;
  parts.onArrival = () => {
    session?.installation.checkAfresh();
    session?.rebuild();
  };
  parts.onFailure = () => {
    void session?.installation.check(true);
    session?.onChange();
  };
  await Promise.race([parts.download, new Promise((done) => setTimeout(done, BLANK_MS))]);
  render(<App session={session} parts={parts} />, root);
}

const root = document.getElementById("app");
// Otherwise the page says that the browser is too old, even one that cannot read this script.
if (root && CSS.supports("accent-color", "red")) void start(root);
