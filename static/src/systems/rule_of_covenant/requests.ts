import type { AskRecord, Attempt } from "../../api";

/** What the storyteller asked for. A request from the first release has only an `attempt`. */
export const requestIn = ({ request, attempt }: AskRecord) => (request ?? attempt) as Attempt;
