import { probe, wrapInBase64 } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { CUSTOM_HEADERS, mayVary, NEEDS_PARAM_CALL, withArgument } from "./support/param-calls.js";
import { expectRefused, PARAM_TRAFFIC, requireCompared } from "./support/param-faults.js";

export default probe({
  id: "headers/param-characters",
  title: "An Mcp-Param header with invalid characters is refused",
  fix: "Accept only visible ASCII, spaces and tabs in an Mcp-Param header, and only base64 between =?base64? and ?=. Answer anything else with HTTP 400 and error -32020.",
  needs: NEEDS_PARAM_CALL,
  uses: PARAM_TRAFFIC,
  clauses: [{ ...MODERN, level: "MUST", at: CUSTOM_HEADERS }],
  async check(context) {
    await requireCompared(context);
    await expectRefused(context, ({ call, header, keys, value }) => {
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
