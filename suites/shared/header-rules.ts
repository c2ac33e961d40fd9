import type { Clause } from "../../harness/clause.js";
import { ERROR } from "../../harness/expect.js";
import { isSuccess } from "../../harness/http/exchange.js";
import { Blocked, Skip } from "../../harness/outcomes.js";
import { probe, type Probe, type ProbeContext } from "../../harness/rule.js";
import { answered } from "../../harness/subject.js";
import { MODERN } from "../../schemas/revisions.js";
import { tryFaults, type FaultKind } from "./header-faults.js";
import { responseIn, STREAMABLE } from "./http.js";
import { describeOutcome, VALIDATION } from "./mirrored.js";

/** Fails each fault that went unnoticed. The form of a refusal is http/modern-mismatch-error's business. */
export async function failServed({ client, fail }: ProbeContext<Clause>, kind: FaultKind): Promise<void> {
  const trials = await tryFaults(client, kind);
  if (trials.length === 0) throw new Skip("the server has no method that takes Mcp-Name");
  const refines = kind === "encoded name" || kind === "invalid name";
  if (refines && (await tryFaults(client, "other name")).some(({ refused }) => !refused)) {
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
    clauses: [clause],
    check: (context) => failServed(context, kind),
  });
}
