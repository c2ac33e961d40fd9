import { probe } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { CUSTOM_HEADERS, NEEDS_PARAM_CALL } from "./support/param-calls.js";
import { expectRefused, otherValues, PARAM_TRAFFIC } from "./support/param-faults.js";

export default probe({
  id: "headers/param-matches",
  title: "An Mcp-Param header that differs from its argument is refused",
  fix: "Compare each Mcp-Param header with its argument before running the tool, and answer a difference with HTTP 400 and error -32020.",
  needs: NEEDS_PARAM_CALL,
  uses: PARAM_TRAFFIC,
  clauses: [{ ...MODERN, level: "MUST", at: CUSTOM_HEADERS }],
  check: (context) => expectRefused(context, otherValues),
});
