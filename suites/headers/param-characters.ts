import { wrapInBase64 } from "../../harness/http/headers.js";
import { probe } from "../../harness/rule.js";
import { MODERN } from "../../schemas/revisions.js";
import { CUSTOM_HEADERS, mayVary, NEEDS_PARAM_CALL, withArgument } from "../shared/param-calls.js";
import { expectRefused, requireCompared } from "../shared/param-faults.js";

export default probe({
  id: "headers/param-characters",
  title: "An Mcp-Param header with invalid characters is refused",
  fix: "Accept only visible ASCII, spaces and tabs in an Mcp-Param header, and only base64 between =?base64? and ?=. Answer anything else with HTTP 400 and error -32020.",
  needs: NEEDS_PARAM_CALL,
  clauses: [{ ...MODERN, level: "MUST", at: CUSTOM_HEADERS }],
  async check({ client }) {
    await requireCompared(client);
    await expectRefused(client, ({ call, header, keys, value }) => {
      const sent = wrapInBase64(String(value)).replace("base64?", "base64?!!!!");
      const garbled = { how: `with characters outside base64 in an encoded ${header}`, sent };
      if (typeof value !== "string" || !mayVary(call)) return [garbled];
      const raw = "café";
      return [
        garbled,
        { how: `with unencoded non-ASCII text in ${header}`, sent: raw, varied: withArgument(call, keys, raw) },
      ];
    });
  },
});
