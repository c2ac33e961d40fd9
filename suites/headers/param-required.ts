import { probe } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { CUSTOM_HEADERS, NEEDS_PARAM_CALL } from "./support/param-calls.js";
import { expectRefused, PARAM_TRAFFIC } from "./support/param-faults.js";

export default probe({
  id: "headers/param-required",
  title: "A call without the Mcp-Param header of an argument is refused",
  fix: "When an argument with x-mcp-header has a value, answer a call that lacks its header with HTTP 400 and error -32020.",
  needs: NEEDS_PARAM_CALL,
  uses: PARAM_TRAFFIC,
  clauses: [{ ...MODERN, level: "MUST", at: CUSTOM_HEADERS }],
  check: (context) => expectRefused(context, ({ header }) => [{ how: `without ${header}`, sent: undefined }]),
});
