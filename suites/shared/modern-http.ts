import { Skip, type Clause, type Survey } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";

export const EARLIER_REVISIONS: Clause = {
  ...MODERN,
  level: "SHOULD",
  at: "basic/transports/streamable-http#earlier-streamable-http-revisions",
};

/** A legacy revision that could not be tried may yet be spoken. */
export function isModernOnly({ era, blocked }: Survey): boolean {
  return era === "modern" && blocked.size === 0;
}

export function skipUnlessModernOnly(survey: Survey): void {
  if (!isModernOnly(survey)) throw new Skip("the server also speaks a legacy revision");
}
