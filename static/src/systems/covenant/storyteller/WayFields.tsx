import type { CovenantCrossing, CovenantWay } from "../../../api";
import { Segmented } from "../../../ui/Segmented";
import { Tick } from "../../../ui/Tick";
import { kindOf, requestFor } from "../scenes";
import { Count } from "../screens/controls";
import { Setting } from "../screens/Setting";
import { titled } from "../tables";

const KINDS = ["none", "open", "door", "window", "wall", "gap", "cliff", "water"] as const;
const USUAL = { metres: 2, tier: "easy", stages: 1, tools: false } as const;

export type Joint = Omit<CovenantWay, "ends">;

function jointOf(kind: (typeof KINDS)[number]): Joint | null {
  if (kind === "none") return null;
  if (kind === "gap" || kind === "cliff" || kind === "water") {
    return { kind: "wall", crossing: { kind, ...USUAL } };
  }
  return { kind, crossing: null };
}

interface Props {
  /** The name of the area that it leads to. */
  to: string;
  way?: CovenantWay;
  onChange: (joint: Joint | null) => void;
}

/** What lies between two areas, and how hard it is to cross. */
export function WayFields({ to, way, onChange }: Props) {
  const chosen = way ? kindOf(way) : "none";
  return (
    <section class="way-fields stack">
      <div>
        <h2 class="caption">To {to}</h2>
        <Segmented
          label={`To ${to}`}
          choices={KINDS}
          chosen={chosen}
          show={titled}
          onChoose={(kind) => kind === chosen || onChange(jointOf(kind))}
        />
      </div>
      {way?.crossing && (
        <CrossingFields
          crossing={way.crossing}
          onChange={(crossing) => onChange({ kind: "wall", crossing })}
        />
      )}
    </section>
  );
}

interface CrossingProps {
  crossing: CovenantCrossing;
  onChange: (crossing: CovenantCrossing) => void;
}

function CrossingFields({ crossing, onChange }: CrossingProps) {
  const set = (changes: Partial<CovenantCrossing>) => onChange({ ...crossing, ...changes });
  const { kind, metres, tier, stages, tools } = crossing;
  if (kind === "gap") {
    return (
      <Count
        label="Metres across"
        value={metres}
        least={0.1}
        decimals={1}
        step={0.5}
        onChange={(metres) => set({ metres: Math.round(metres * 10) / 10 })}
      />
    );
  }
  return (
    <>
      <Setting
        request={requestFor(crossing)}
        set={(changes) => set({ tier: changes.tier ?? tier, stages: changes.number ?? stages })}
      />
      {kind === "cliff" && (
        <Tick label="Needs tools" checked={tools} onChange={(tools) => set({ tools })} />
      )}
    </>
  );
}
