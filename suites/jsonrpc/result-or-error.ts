import { allTraffic, monitor, quote } from "../../harness/api.js";
import { isResponse, messageClauses, watchEnvelopes } from "./support/envelope.js";

export default monitor({
  id: "jsonrpc/result-or-error",
  title: "A response has a result or an error, never both",
  fix: "Leave the unused member out instead of writing it as null, and write an empty result as {}.",
  uses: { allTraffic },
  clauses: messageClauses("MUST", "responses"),
  watch: (context) =>
    watchEnvelopes(context, isResponse, ({ body: { result, error } }) => {
      if (result === undefined)
        return error === undefined ? ["neither", "has neither a result nor an error"] : undefined;
      if (error === undefined) return undefined;
      if (!error) return ["an empty error", `has "error": ${quote(error)} beside its result`];
      return result
        ? ["both", "has both a result and an error"]
        : ["an empty result", `has "result": ${quote(result)} beside its error`];
    }),
});
