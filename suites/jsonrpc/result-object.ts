import { isObject, quote } from "../../harness/json.js";
import { monitor } from "../../harness/rule.js";
import { messageClauses, watchEnvelopes } from "../shared/envelope.js";

export default monitor({
  id: "jsonrpc/result-object",
  title: "A result is a JSON object",
  fix: "Put the result's fields in an object, and write an empty one as {}, not as null or [].",
  clauses: messageClauses("MUST", "responses"),
  watch: (context) =>
    watchEnvelopes(
      context,
      (message) => message.kind === "reply" && !message.error && "result" in message.body,
      ({ body: { result } }) => (isObject(result) ? undefined : `has ${quote(result)} for its result, not an object`),
    ),
});
