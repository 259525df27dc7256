import { render } from "preact";
import { Session } from "../game/session";
import { applyTheme } from "../preferences";
import { App } from "./App";
import { systemNamed } from "./systems";
import "../styles/app.css";

applyTheme();
const app = document.getElementById("app");
void Session.open(systemNamed)
  .catch(() => null)
  .then((session) => app && render(<App session={session} />, app));
