import { dig, ERROR, headerValue, probe, Skip } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { namedRequests } from "../traffic/mirrored.js";
import {
  argumentsOf,
  CUSTOM_HEADERS,
  markedCalls,
  marksOf,
  mayVary,
  NEEDS_PARAM_CALL,
  withArgument,
} from "./support/param-calls.js";
import { expectAccepted } from "./support/param-faults.js";

export default probe({
  id: "headers/param-not-expected",
  title: "No Mcp-Param header is demanded for an absent or null argument",
  fix: "Demand an Mcp-Param header only when its argument is present and not null.",
  needs: NEEDS_PARAM_CALL,
  // That blocks it if the standard headers alone get a header error.
  uses: { namedRequests },
  clauses: [{ ...MODERN, level: "MUST", at: CUSTOM_HEADERS }],
  async check(context) {
    let judged = false;
    for (const { call, code } of markedCalls(context.calls)) {
      const marks = marksOf(call);
      const unsent = marks.filter(({ keys }) => (dig(call.arguments, ...keys) ?? null) === null);
      const refused = code === ERROR.headerMismatch;
      const texts = [call.name, ...argumentsOf(call).map(({ value }) => String(value))];
      // With an encoded value, the cause may as well be its decoding.
      if (refused && (unsent.length === 0 || texts.some((text) => headerValue(text) !== text))) continue;
      const headers = unsent.map(({ header }) => header).join(", ");
      if (refused) await expectAccepted(context, call, `with no value and so no header for ${headers}`);
      judged ||= unsent.length > 0 || mayVary(call);
      if (!mayVary(call)) continue;
      for (const [what, value] of [
        ["no value", undefined],
        ["null", null],
      ] as const) {
        const changed = marks.filter(({ keys }) => dig(call.arguments, ...keys) !== value);
        if (changed.length === 0) continue;
        const emptied = changed.reduce((so, { keys }) => withArgument(so, keys, value), call);
        await expectAccepted(
          context,
          emptied,
          `with ${what} and so no header for ${changed.map(({ header }) => header).join(", ")}`,
        );
      }
    }
    if (!judged) throw new Skip("no allowed call can leave out an argument with x-mcp-header");
  },
});
