import { answered, ERROR, errorIn, META, probe, type Answer } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { tryFaulty, workingMethods } from "../shared/modern.js";
import { describeAnswer } from "../shared/negotiation.js";

/** Without a version, a dual-era server may take a request for legacy traffic. Those go last, as they may sway it. */
const OMISSIONS = [
  { field: META.clientCapabilities, _meta: { [META.clientCapabilities]: undefined }, hasVersion: true },
  { field: META.protocolVersion, _meta: { [META.protocolVersion]: undefined }, hasVersion: false },
  { field: "_meta", _meta: undefined, hasVersion: false },
];

export default probe({
  id: "meta/required-fields",
  title: "A request that lacks a required _meta field gets error -32602",
  fix: "Check protocolVersion and clientCapabilities in the _meta of every request, and never fill them in from a default or an earlier request.",
  needs: { turn: "harmful" },
  failsOnSilence: true,
  clauses: [{ ...MODERN, level: "MUST", at: "basic/index#meta" }],
  async check({ client, transport, fail }) {
    const methods = await workingMethods(client);
    const wrong: { field: string; hasVersion: boolean; answer: Answer }[] = [];
    for (const { field, _meta, hasVersion } of OMISSIONS) {
      const codes: number[] = [ERROR.invalidParams];
      if (!hasVersion && transport !== "stdio") codes.push(ERROR.headerMismatch);
      for (const method of methods) {
        if (client.connection.endedBecause) break;
        const answer = await tryFaulty(client, method, { _meta }, `a request without ${field}`);
        const error = errorIn(answer);
        // An error without a code is jsonrpc/error-object's business.
        if (!error || (error.code !== undefined && !codes.includes(error.code)))
          wrong.push({ field, hasVersion, answer });
      }
    }
    return ({ era }) => {
      for (const { field, hasVersion, answer } of wrong) {
        if (!hasVersion && era !== "modern") continue;
        const got = `${describeAnswer(answer)} instead of error ${ERROR.invalidParams}`;
        fail(answered(field, answer), `${answer.request.method} without ${field} got ${got}.`, answer);
      }
    };
  },
});
