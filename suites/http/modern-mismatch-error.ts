import { answered, ERROR, probe, Skip } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { FAULT_KINDS, headerTrials, type Trial } from "../traffic/header-faults.js";
import { STREAMABLE } from "../shared/http.js";
import { codeIn, describeOutcome, VALIDATION } from "../traffic/mirrored.js";
import { isModernOnly } from "../shared/modern-http.js";

export default probe({
  id: "http/modern-mismatch-error",
  title: "A missing or mismatched header is refused with HTTP 400 and error -32020",
  fix: "Give every refusal of MCP-Protocol-Version, Mcp-Method or Mcp-Name the status 400, and a JSON-RPC error with the code -32020 as its body.",
  needs: { transports: STREAMABLE, turn: "harmful" },
  uses: { tryFaults: headerTrials },
  clauses: [{ ...MODERN, level: "MUST", at: VALIDATION }],
  async check({ tryFaults, fail }) {
    const trials: Trial[] = [];
    for (const kind of FAULT_KINDS) trials.push(...(await tryFaults(kind)));
    return (survey) => {
      const refusals = trials.filter(({ refused, looksLegacy }) => refused && (!looksLegacy || isModernOnly(survey)));
      if (refusals.length === 0) throw new Skip("no faulty header was refused");
      for (const { asked, exchange, mayBeUnsupported } of refusals) {
        const code = codeIn(exchange);
        // The status of -32022 is http/modern-error-status's business.
        if (mayBeUnsupported && code === ERROR.unsupportedVersion) continue;
        if (exchange.status === 400 && code === ERROR.headerMismatch) continue;
        fail(
          answered(asked, exchange),
          `${asked} got ${describeOutcome(exchange)} instead of HTTP 400 with error ${ERROR.headerMismatch}.`,
          exchange,
        );
      }
    };
  },
});
