import { allTraffic, ERROR, monitor } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { watchErrors } from "../shared/modern.js";

/** JSON-RPC's reserved range, less the part that MCP divides up and the other rules judge. */
const RESERVED = { from: -32768, to: -32100 };
const STANDARD: number[] = [
  ERROR.parse,
  ERROR.invalidRequest,
  ERROR.methodNotFound,
  ERROR.invalidParams,
  ERROR.internal,
];

export default monitor({
  id: "errors/application-codes",
  title: "The server's own error codes lie outside JSON-RPC's reserved range",
  fix: "Use a standard code, or one of your own outside -32768 to -32000.",
  idle: "the server sent no error",
  uses: { allTraffic },
  clauses: [{ ...MODERN, level: "SHOULD", at: "basic/index#error-codes" }],
  watch: (context) =>
    watchErrors(context, (code, reply) => {
      if (code < RESERVED.from || code > RESERVED.to || STANDARD.includes(code)) return;
      const { method } = reply.request;
      context.fail(
        `${method} ${code}`,
        `${method} got error ${code}, which JSON-RPC reserves and does not define.`,
        reply,
      );
    }),
});
