import { ERROR } from "../../harness/expect.js";
import { headerValue, wrapInBase64 } from "../../harness/http/headers.js";
import { Skip } from "../../harness/outcomes.js";
import { probe } from "../../harness/rule.js";
import { MODERN } from "../../schemas/revisions.js";
import {
  argumentsOf,
  markedCalls,
  mayVary,
  NEEDS_PARAM_CALL,
  withArgument,
  workingArguments,
} from "../shared/param-calls.js";
import { expectAccepted, expectRefused, requireCompared } from "../shared/param-faults.js";

export default probe({
  id: "headers/param-decoded",
  title: "A base64-wrapped Mcp-Param header is decoded before it is compared",
  fix: "When an Mcp-Param header starts with =?base64? and ends with ?=, decode what lies between as UTF-8 and compare that with the argument.",
  needs: NEEDS_PARAM_CALL,
  clauses: [{ ...MODERN, level: "MUST", at: "basic/transports/streamable-http#value-encoding" }],
  async check(context) {
    const { client } = context;
    // The user's own arguments may need the encoding.
    for (const { call } of markedCalls(client).filter(({ code }) => code === ERROR.headerMismatch)) {
      const encoded = argumentsOf(call).find(({ value }) => headerValue(String(value)) !== String(value));
      if (encoded) await expectAccepted(context, call, `with a correctly encoded ${encoded.header}`);
    }
    const text = (await workingArguments(client)).find(({ value }) => typeof value === "string" && value !== "");
    if (!text) throw new Skip("no allowed call has a string argument with x-mcp-header");
    const { call, header, keys, value } = text;
    await expectAccepted(context, call, `with a correctly encoded ${header}`, {
      [header]: wrapInBase64(String(value)),
    });
    if (mayVary(call))
      await expectAccepted(
        context,
        withArgument(call, keys, " é世界???>>> "),
        `with correctly encoded non-ASCII text in ${header}`,
      );
    await requireCompared(client);
    await expectRefused(client, (argument) =>
      argument === text
        ? [{ how: `with an ${header} that decodes to another value`, sent: wrapInBase64(`${value}-other`) }]
        : [],
    );
  },
});
