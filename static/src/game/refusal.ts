/** A stable code for programs, and a sentence for people. */
export class Refusal extends Error {
  constructor(
    readonly code: "malformed" | "not-found",
    message: string,
  ) {
    super(message);
  }
}
