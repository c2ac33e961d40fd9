import { allTraffic, ERROR, monitor } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { watchErrors } from "../shared/modern.js";

const LEGACY_CODES = { from: -32019, to: -32000 };

export default monitor({
  id: "errors/legacy-codes",
  title: "No error has a code from the legacy range",
  fix: "Use a standard JSON-RPC code, such as -32602 or -32603, or one of your own outside -32768 to -32000.",
  idle: "the server sent no error",
  uses: { allTraffic },
  clauses: [{ ...MODERN, level: "SHOULD", at: "basic/index#error-codes" }],
  watch: (context) =>
    watchErrors(context, (code, reply) => {
      if (code < LEGACY_CODES.from || code > LEGACY_CODES.to || code === ERROR.resourceNotFound) return;
      const { method } = reply.request;
      context.fail(`${method} ${code}`, `${method} got error ${code}, from the legacy range -32000 to -32019.`, reply);
    }),
});
