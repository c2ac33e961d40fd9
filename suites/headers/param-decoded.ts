import { ERROR, headerValue, probe, Skip, wrapInBase64 } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { argumentsOf, markedCalls, mayVary, NEEDS_PARAM_CALL, withArgument } from "./support/param-calls.js";
import { expectAccepted, expectRefused, PARAM_TRAFFIC, requireCompared } from "./support/param-faults.js";

export default probe({
  id: "headers/param-decoded",
  title: "A base64-wrapped Mcp-Param header is decoded before it is compared",
  fix: "When an Mcp-Param header starts with =?base64? and ends with ?=, decode what lies between as UTF-8 and compare that with the argument.",
  needs: NEEDS_PARAM_CALL,
  uses: PARAM_TRAFFIC,
  clauses: [{ ...MODERN, level: "MUST", at: "basic/transports/streamable-http#value-encoding" }],
  async check(context) {
    // The user's own arguments may need the encoding.
    for (const { call } of markedCalls(context.calls).filter(({ code }) => code === ERROR.headerMismatch)) {
      const encoded = argumentsOf(call).find(({ value }) => headerValue(String(value)) !== String(value));
      if (encoded) await expectAccepted(context, call, `with a correctly encoded ${encoded.header}`);
    }
    const text = (await context.working()).find(({ value }) => typeof value === "string" && value !== "");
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
    await requireCompared(context);
    await expectRefused(context, (argument) =>
      argument === text
        ? [{ how: `with an ${header} that decodes to another value`, sent: wrapInBase64(`${value}-other`) }]
        : [],
    );
  },
});
