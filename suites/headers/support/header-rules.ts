import {
  answered,
  Blocked,
  ERROR,
  isSuccess,
  probe,
  Skip,
  type Clause,
  type Probe,
  type ProbeContext,
} from "../../../harness/api.js";
import { MODERN } from "../../../schemas/revisions.js";
import { headerTrials, type FaultKind } from "../../traffic/header-faults.js";
import { responseIn, STREAMABLE } from "../../shared/http.js";
import { describeOutcome, VALIDATION } from "../../traffic/mirrored.js";

/** Fails each fault that went unnoticed. The form of a refusal is http/modern-mismatch-error's business. */
export async function failServed(
  { tryFaults, fail }: ProbeContext<Clause, { tryFaults: typeof headerTrials }>,
  kind: FaultKind,
): Promise<void> {
  const trials = await tryFaults(kind);
  if (trials.length === 0) throw new Skip("the server has no method that takes Mcp-Name");
  const refines = kind === "encoded name" || kind === "invalid name";
  if (refines && (await tryFaults("other name")).some(({ refused }) => !refused)) {
    throw new Blocked("a plain Mcp-Name is not compared either: see headers/name-matches");
  }
  for (const { asked, exchange, refused } of trials) {
    if (refused) continue;
    if (exchange.end === "complete" && !responseIn(exchange) && isSuccess(exchange)) {
      throw new Blocked(`${asked} got ${describeOutcome(exchange)}`);
    }
    fail(
      answered(asked, exchange),
      `${asked} got ${describeOutcome(exchange)} instead of HTTP 400 with error ${ERROR.headerMismatch}.`,
      exchange,
    );
  }
}

/** The rule that one kind of fault in the mirrored headers is refused. */
export function refusesRule(
  kind: FaultKind,
  about: Pick<Probe, "id" | "title" | "fix">,
  clause: Clause = { ...MODERN, level: "MUST", at: VALIDATION },
): Probe {
  return probe({
    ...about,
    needs: { transports: STREAMABLE, turn: "harmful" },
    uses: { tryFaults: headerTrials },
    clauses: [clause],
    check: (context) => failServed(context, kind),
  });
}
