import { probe } from "../../harness/rule.js";
import { MODERN } from "../../schemas/revisions.js";
import { CUSTOM_HEADERS, NEEDS_PARAM_CALL } from "../shared/param-calls.js";
import { expectRefused, otherValues } from "../shared/param-faults.js";

export default probe({
  id: "headers/param-matches",
  title: "An Mcp-Param header that differs from its argument is refused",
  fix: "Compare each Mcp-Param header with its argument before running the tool, and answer a difference with HTTP 400 and error -32020.",
  needs: NEEDS_PARAM_CALL,
  clauses: [{ ...MODERN, level: "MUST", at: CUSTOM_HEADERS }],
  check: ({ client }) => expectRefused(client, otherValues),
});
