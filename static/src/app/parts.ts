// Downloads and runs the parts of the app that this phone's game and role need.
import type { DeviceRecord } from "../api";
import type { System } from "../game/system";
import { filesFor, type PartFiles } from "../sync/parts";
import { addFile, isGone } from "./files";
import { SYSTEMS } from "./systems";

export type StorytellersPart = typeof import("../storyteller");

/** "outdated" is a page whose release the server no longer has. "unknown" is a newer system. */
export type Lack = "downloading" | "failed" | "outdated" | "unknown";

/**
 * A game is shown only once all its parts are in memory. So an open page needs no more files,
 * whether it then loses the signal or an update removes them.
 */
export class Parts {
  /** Why the system that was last asked for is not here. */
  lack: Lack | null = null;
  storyteller: StorytellersPart | null = null;
  /** The download that is under way. It never rejects. */
  download: Promise<void> | null = null;
  onArrival = () => {};
  onFailure = () => {};
  private readonly systems = new Map<string, System>();

  constructor(private readonly files: PartFiles) {}

  /** Returns the system if it is here. Otherwise it starts a download, or tries a failed one again. */
  system(name: string, role: DeviceRecord["role"]): System | null {
    const system = this.systems.get(`${name} ${role}`);
    if (system) this.lack = null;
    else if (!SYSTEMS[name]) this.lack = "unknown";
    else this.download ??= this.fetch(name, role);
    return system ?? null;
  }

  private async fetch(name: string, role: DeviceRecord["role"]): Promise<void> {
    const files = filesFor(this.files, name, role);
    if (this.lack !== "outdated") this.lack = "downloading";
    try {
      await Promise.all(files.map(addFile));
      const part = await SYSTEMS[name]?.[role === "player" ? "player" : "storyteller"]();
      const storyteller = role === "player" ? null : await import("../storyteller");
      this.storyteller = storyteller ?? this.storyteller;
      if (part)
        this.systems.set(`${name} ${role}`, storyteller?.withOverlay(part.system) ?? part.system);
    } catch (error) {
      console.warn(error);
      this.lack = (await Promise.all(files.map(isGone))).includes(true) ? "outdated" : "failed";
      this.download = null;
      return this.onFailure();
    }
    this.download = null;
    this.onArrival();
  }
}
