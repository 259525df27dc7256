// The codes that phones show each other: "FA1.", a mark of the game, a nonce and the ciphertext.
// The key is the game's, so a camera app shows no figures. Every player's phone has it.
import { chacha20poly1305 } from "@noble/ciphers/chacha.js";
import { hexToBytes } from "@noble/hashes/utils.js";
import type { GameRecord } from "../../api";
import { fromBase64, Reader, toBase64, type Writer } from "./bytes";

const PREFIX = "FA1.";
const MARK_LETTERS = 4;
const NONCE_BYTES = 12;

/** A scanned code that cannot be used. Its message is shown to whoever scanned it. */
export class BadCode extends Error {}

type Keyed = Pick<GameRecord, "id" | "key">;

export function seal({ id, key }: Keyed, { bytes }: Writer): string {
  const nonce = crypto.getRandomValues(new Uint8Array(NONCE_BYTES));
  const sealed = chacha20poly1305(hexToBytes(key ?? ""), nonce).encrypt(Uint8Array.from(bytes));
  return PREFIX + id.slice(0, MARK_LETTERS) + toBase64(Uint8Array.of(...nonce, ...sealed));
}

export function unseal<T>({ id, key }: Keyed, text: string, read: (reader: Reader) => T): T {
  if (!text.startsWith(PREFIX)) {
    const newer = /^FA\d+\./.test(text);
    throw new BadCode(
      newer ? "That code is from a newer version of the app." : "That is not a fieldapp code.",
    );
  }
  const body = text.slice(PREFIX.length);
  if (!body.startsWith(id.slice(0, MARK_LETTERS))) {
    throw new BadCode("That code is from another game.");
  }
  try {
    const bytes = fromBase64(body.slice(MARK_LETTERS));
    const cipher = chacha20poly1305(hexToBytes(key ?? ""), bytes.subarray(0, NONCE_BYTES));
    return read(new Reader(cipher.decrypt(bytes.subarray(NONCE_BYTES))));
  } catch {
    throw new BadCode("That code is damaged. Ask them to show it again.");
  }
}
