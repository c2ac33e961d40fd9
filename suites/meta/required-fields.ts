import { answered, ERROR, errorIn, probe } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { describeAnswer } from "../shared/negotiation.js";
import { omissions } from "../traffic/omissions.js";

export default probe({
  id: "meta/required-fields",
  title: "A request that lacks a required _meta field gets error -32602",
  fix: "Check protocolVersion and clientCapabilities in the _meta of every request, and never fill them in from a default or an earlier request.",
  needs: { turn: "harmful" },
  uses: { sent: omissions },
  clauses: [{ ...MODERN, level: "MUST", at: "basic/index#meta" }],
  check({ sent, transport, fail }) {
    const wrong = sent.filter(({ hasVersion, answer }) => {
      const error = errorIn(answer);
      if (error?.code === ERROR.headerMismatch) return hasVersion || transport === "stdio";
      // An error without a code is jsonrpc/error-object's business.
      return !error || (error.code !== undefined && error.code !== ERROR.invalidParams);
    });
    return ({ era }) => {
      for (const { field, hasVersion, answer } of wrong) {
        if (!hasVersion && era !== "modern") continue;
        const got = `${describeAnswer(answer)} instead of error ${ERROR.invalidParams}`;
        fail(answered(field, answer), `${answer.request.method} without ${field} got ${got}.`, answer);
      }
    };
  },
});
