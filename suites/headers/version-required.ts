import { answered, ERROR, probe } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { headerTrials } from "../traffic/header-faults.js";
import { STREAMABLE } from "../shared/http.js";
import { describeOutcome } from "../traffic/mirrored.js";
import { skipUnlessModernOnly } from "../shared/modern-http.js";

export default probe({
  id: "headers/version-required",
  title: "A modern-only server refuses a request without MCP-Protocol-Version",
  fix: "Answer a request that lacks the MCP-Protocol-Version header with HTTP 400 and error -32020, whatever its _meta says.",
  needs: { transports: STREAMABLE, turn: "harmful" },
  uses: { tryFaults: headerTrials },
  clauses: [{ ...MODERN, level: "MUST", at: "basic/transports/streamable-http#protocol-version-header" }],
  async check({ tryFaults, fail }) {
    const served = (await tryFaults("no version")).filter(({ refused }) => !refused);
    return (survey) => {
      if (served.length > 0) skipUnlessModernOnly(survey);
      for (const { asked, exchange } of served) {
        fail(
          answered(asked, exchange),
          `${asked} got ${describeOutcome(exchange)} instead of HTTP 400 with error ${ERROR.headerMismatch}.`,
          exchange,
        );
      }
    };
  },
});
