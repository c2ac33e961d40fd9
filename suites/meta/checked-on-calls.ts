import { answered, callRequest, ERROR, errorIn, IMPOSSIBLE_VERSION, META, probe, Skip } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { tryFaulty } from "../shared/modern.js";
import { describeAnswer } from "../shared/negotiation.js";

const FAULTS = [
  {
    how: `without ${META.clientCapabilities}`,
    _meta: { [META.clientCapabilities]: undefined },
    code: ERROR.invalidParams,
  },
  {
    how: `for version ${IMPOSSIBLE_VERSION.future}`,
    _meta: { [META.protocolVersion]: IMPOSSIBLE_VERSION.future },
    code: ERROR.unsupportedVersion,
  },
];

/** With a made-up tool the request would have two faults, and either error would be right. */
export default probe({
  id: "meta/checked-on-calls",
  title: "The _meta of a tool call is checked like that of a list",
  fix: "Check protocolVersion and clientCapabilities in one place, before any method's handler runs.",
  needs: { capability: "tools", call: true },
  clauses: [{ ...MODERN, level: "MUST", at: "basic/index#meta" }],
  async check({ client, calls, fail }) {
    const usual = calls.find(({ last }) => last.result);
    if (!usual) throw new Skip("no call got a result");
    for (const { how, _meta, code } of FAULTS) {
      const faulty = `a request ${how}`;
      const listed = await tryFaulty(client, "tools/list", { _meta }, faulty);
      // Then it is the finding of meta/required-fields or meta/version-per-request.
      if (errorIn(listed)?.code !== code) continue;
      const reply = await client.request(
        "tools/call",
        ...callRequest(client, usual.call, { params: { _meta }, faulty }),
      );
      if (reply.error?.code !== code)
        fail(answered(how, reply), `tools/call ${how} got ${describeAnswer(reply)} instead of error ${code}.`, reply);
    }
  },
});
