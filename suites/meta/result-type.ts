import { allTraffic, dig, META, monitor, narrowed, objectOr, quote } from "../../harness/api.js";
import { EXTENSIONS, type Extension } from "../../schemas/extensions.js";
import { MODERN } from "../../schemas/revisions.js";
import { isModernRequest } from "../shared/modern.js";
import { plainCalls, strayAnswer } from "../tasks/support/more-tasks.js";

export default monitor({
  id: "meta/result-type",
  title: "Every result has a known resultType",
  fix: 'Add "resultType": "complete" to every finished result, empty ones too.',
  uses: { allTraffic, plainCalls, strayAnswer },
  clauses: [{ ...MODERN, level: "MUST", at: "basic/index#resulttype" }],
  watch: ({ revision, capabilities, pass, fail }) => ({
    result(reply) {
      if (!isModernRequest(reply.request, revision)) return;
      pass();
      const { resultType } = reply.result;
      if (resultType === "complete" || resultType === "input_required") return;
      // An extension that both sides advertise may add values.
      const { method, params } = reply.request;
      const extensions = Object.keys(objectOr(dig(params._meta, META.clientCapabilities, "extensions")));
      if (
        typeof resultType === "string" &&
        extensions.some((id) => dig(capabilities.server, "extensions", id) && mayAdd(id, method, resultType))
      )
        return;
      const source = Object.values<Extension>(EXTENSIONS).find(
        ({ resultTypes }) => resultType && resultTypes?.[method] === resultType,
      );
      const why = source ? `, which needs ${source.id} in the capabilities of both the server and this request` : "";
      const fault = resultType === undefined ? "no resultType" : `the unknown resultType ${quote(resultType)}${why}`;
      fail(
        narrowed(method, resultType === undefined ? "missing" : "unknown"),
        `The ${method} result has ${fault}.`,
        reply,
      );
    },
  }),
});

/** One that the checker does not know may add any. */
function mayAdd(id: string, method: string, resultType: string): boolean {
  const known = Object.values<Extension>(EXTENSIONS).find((extension) => extension.id === id);
  return !known || known.resultTypes?.[method] === resultType;
}
