import { allTraffic, givesContent, isObject, monitor, quote, withoutContent } from "../../harness/api.js";
import { messageClauses, watchEnvelopes } from "./support/envelope.js";

export default monitor({
  id: "jsonrpc/result-object",
  title: "A result is a JSON object",
  fix: "Put the result's fields in an object, and write an empty one as {}, not as null or [].",
  uses: { allTraffic },
  clauses: messageClauses("MUST", "responses"),
  watch: (context) =>
    watchEnvelopes(
      context,
      (message) => message.kind === "reply" && !message.error && "result" in message.body,
      (message) => {
        const { result } = message.body;
        if (isObject(result)) return undefined;
        const isContent = message.kind === "reply" && givesContent(message.request.method);
        return `has ${withoutContent(quote(result), isContent, ["result"])} for its result, not an object`;
      },
    ),
});
