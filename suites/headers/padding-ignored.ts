import { HEADER, probe, Skip } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { STREAMABLE } from "../shared/http.js";
import { expectUnaffected, namedRequests, VALIDATION } from "../traffic/mirrored.js";

export default probe({
  id: "headers/padding-ignored",
  title: "White space around Mcp-Name is no part of its value",
  fix: "Trim spaces and tabs from both ends of a header's value before you compare it with the body, as RFC 9110 requires.",
  needs: { transports: STREAMABLE },
  uses: { named: namedRequests },
  // SEP-2243 has servers trim. The revision left that out, and tells only clients what to do with white space.
  clauses: [{ ...MODERN, level: "SHOULD", at: VALIDATION, basis: "conflicting-texts" }],
  async check(context) {
    const [request] = context.named;
    if (!request) throw new Skip("the server has no method with an Mcp-Name");
    await expectUnaffected(context, request, "with white space around Mcp-Name", {
      [HEADER.name]: `  ${request.name} \t`,
    });
  },
});
