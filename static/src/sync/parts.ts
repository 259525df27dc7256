// Which parts of the app a phone needs besides app.js. The page and the service worker both ask.
import type { DeviceRecord } from "../api";

/** The addresses of each part's files. A part is a folder: see build.mjs. */
export type PartFiles = Record<string, string[]>;

export function filesFor(parts: PartFiles, system: string, role: DeviceRecord["role"]): string[] {
  const names = role === "player" ? [system] : [system, "storyteller", `${system}-storyteller`];
  return names.flatMap((name) => parts[name] ?? []);
}
