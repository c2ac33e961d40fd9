import { Skip, type Clause, type SendContext, type Survey } from "../../harness/api.js";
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

const ALSO_LEGACY = "the server also speaks a legacy revision";

export function skipUnlessModernOnly(survey: Survey): void {
  if (!isModernOnly(survey)) throw new Skip(ALSO_LEGACY);
}

/** Spares the requests where that is known already: room runs out only with more revisions than the modern era has. */
export function skipIfSurelyDualEra(hasRoom: SendContext["hasRoom"]): void {
  if (!hasRoom()) throw new Skip(ALSO_LEGACY);
}
