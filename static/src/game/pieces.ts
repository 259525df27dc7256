// A piece is a record that belongs to one game system, such as a scene.
import type { PieceRecord } from "../api";
import type { Game } from "./game";

type Piece = PieceRecord["piece"];

/**
 * The pieces whose names begin with `prefix`, by name. Where there is both a common view and one
 * meant for this phone's character, it gives the character's.
 */
export function piecesOf({ records }: Game, prefix: string): Map<string, Piece> {
  const found = records.all("piece").filter(({ name }) => name.startsWith(prefix));
  found.sort((one, other) => Number(one.own) - Number(other.own));
  return new Map(found.map(({ name, piece }) => [name, piece]));
}

/** Shows a change to a piece until the server answers. Null removes the piece. */
export function putPiece(game: Game, name: string, piece: Piece | null): void {
  const pieces = game.records.of("piece");
  for (const [id, record] of pieces) if (record.name === name) pieces.delete(id);
  if (piece) pieces.set(name, { kind: "piece", id: name, name, own: false, piece });
  game.unsent.add(name);
}
