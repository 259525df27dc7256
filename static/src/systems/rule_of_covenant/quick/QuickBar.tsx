import { useState } from "preact/hooks";
import { Icon } from "../../../ui/Icon";
import { ThemePicker } from "../../../ui/ThemePicker";
import { DEFAULT_RULES } from "../house_rules";
import { SuccessTable } from "../screens/SuccessTable";

type Drawer = "table" | "night";

export function QuickBar() {
  const [open, setOpen] = useState<Drawer | null>(null);
  const opener = (drawer: Drawer, label: string) => (
    <button
      type="button"
      class="quiet"
      aria-label={label}
      aria-expanded={open === drawer}
      onClick={() => setOpen(open === drawer ? null : drawer)}
    >
      <Icon name={open === drawer ? "close" : drawer} />
    </button>
  );
  return (
    <header class="quick-bar">
      <a class="button quiet" href="/" aria-label="Back">
        <Icon name="back" />
      </a>
      <h1>Quick roll</h1>
      {opener("table", "Success table")}
      {opener("night", "Theme")}
      {open && (
        <div class="panel quick-drawer">
          {open === "table" ? <SuccessTable bands={DEFAULT_RULES.bands} /> : <ThemePicker />}
        </div>
      )}
    </header>
  );
}
