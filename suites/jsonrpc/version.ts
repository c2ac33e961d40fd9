import { quote } from "../../harness/json.js";
import { monitor } from "../../harness/rule.js";
import { messageClauses, watchEnvelopes } from "../shared/envelope.js";

export default monitor({
  id: "jsonrpc/version",
  title: 'Every message has the member "jsonrpc": "2.0"',
  fix: 'Put "jsonrpc": "2.0", with the version as a string, in every response, request and notification.',
  clauses: messageClauses("MUST"),
  watch: (context) =>
    watchEnvelopes(
      context,
      () => true,
      ({ body: { jsonrpc } }) => {
        if (jsonrpc === undefined) return ["missing", "has no jsonrpc member"];
        return jsonrpc === "2.0"
          ? undefined
          : ["wrong", `has ${quote(jsonrpc)} for jsonrpc instead of the string "2.0"`];
      },
    ),
});
