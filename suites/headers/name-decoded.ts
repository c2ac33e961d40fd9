import { answered, ERROR, HEADER, probe, wrapInBase64 } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { headerTrials } from "../traffic/header-faults.js";
import { failServed } from "./support/header-rules.js";
import { STREAMABLE } from "../shared/http.js";
import { codeIn, describeOutcome, expectUnaffected, namedRequests, sendWith } from "../traffic/mirrored.js";

export default probe({
  id: "headers/name-decoded",
  title: "A base64-wrapped Mcp-Name is decoded before it is compared",
  fix: "When Mcp-Name starts with =?base64? and ends with ?=, in lower case, decode what lies between as UTF-8 and compare that with the body.",
  needs: { transports: STREAMABLE, turn: "harmful" },
  uses: { named: namedRequests, tryFaults: headerTrials },
  clauses: [{ ...MODERN, level: "MUST", at: "basic/transports/streamable-http#value-encoding" }],
  async check(context) {
    const { client, fail } = context;
    for (const request of context.named) {
      const { method, params, name } = request;
      await expectUnaffected(context, request, "with a correctly encoded Mcp-Name", {
        [HEADER.name]: wrapInBase64(name),
      });
      if (!("name" in params)) continue;
      // Such a name may be refused for itself, so only a header error counts.
      const exchange = await sendWith(client, { method, params: { ...params, name: `${name} é世界???>>>` } }, {});
      const asked = `${method} with a correctly encoded non-ASCII Mcp-Name`;
      if (codeIn(exchange) === ERROR.headerMismatch)
        fail(answered(asked, exchange), `${asked} got ${describeOutcome(exchange)}.`, exchange);
    }
    await failServed(context, "encoded name");
  },
});
