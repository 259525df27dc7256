import type { AskRecord, WarriorsRequest } from "../../api";

/** What the GM asked for. A request from the first release has only an `attempt`. */
export const requestIn = ({ request, attempt }: AskRecord) =>
  (request ?? { skill: attempt.trait, difficulty: attempt.situational }) as WarriorsRequest;
