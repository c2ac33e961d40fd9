import { probe } from "../../harness/rule.js";
import { MODERN } from "../../schemas/revisions.js";
import { CUSTOM_HEADERS, NEEDS_PARAM_CALL } from "../shared/param-calls.js";
import { expectRefused } from "../shared/param-faults.js";

export default probe({
  id: "headers/param-required",
  title: "A call without the Mcp-Param header of an argument is refused",
  fix: "When an argument with x-mcp-header has a value, answer a call that lacks its header with HTTP 400 and error -32020.",
  needs: NEEDS_PARAM_CALL,
  clauses: [{ ...MODERN, level: "MUST", at: CUSTOM_HEADERS }],
  check: ({ client }) => expectRefused(client, ({ header }) => [{ how: `without ${header}`, sent: undefined }]),
});
