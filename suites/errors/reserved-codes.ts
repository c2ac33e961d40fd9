import { allTraffic, ERROR, monitor, NO_SUCH_NAME } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { watchErrors } from "../shared/modern.js";

const RETIRED = new Map<number, string>([
  [ERROR.resourceNotFound, "a missing resource"],
  [-32042, "a required URL elicitation"],
]);
const UNASSIGNED = { from: -32099, to: -32023 };

export default monitor({
  id: "errors/reserved-codes",
  title: "No error has a retired or unassigned MCP code",
  fix: "Use a standard JSON-RPC code, such as -32602 or -32603, or one of your own outside -32768 to -32000.",
  idle: "the server sent no error",
  uses: { allTraffic },
  clauses: [{ ...MODERN, level: "MUST", at: "basic/index#error-codes" }],
  watch: (context) =>
    watchErrors(context, (code, reply) => {
      const { method, params } = reply.request;
      const meaning = RETIRED.get(code);
      if (!meaning && (code < UNASSIGNED.from || code > UNASSIGNED.to)) return;
      // resources/not-found reports the old code for the checker's own reads of what is not there.
      const readsNothing =
        typeof params.uri === "string"
          ? params.uri.includes(NO_SUCH_NAME)
          : method === "resources/read" && reply.request.frame.intent?.faulty !== undefined;
      if (code === ERROR.resourceNotFound && readsNothing) return;
      const reason = meaning ? `the retired code for ${meaning}` : "which MCP reserves and has not assigned";
      context.fail(`${method} ${code}`, `${method} got error ${code}, ${reason}.`, reply);
    }),
});
