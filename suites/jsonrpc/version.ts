import { allTraffic, monitor, quote } from "../../harness/api.js";
import { messageClauses, watchEnvelopes } from "./support/envelope.js";

export default monitor({
  id: "jsonrpc/version",
  title: 'Every message has the member "jsonrpc": "2.0"',
  fix: 'Put "jsonrpc": "2.0", with the version as a string, in every response, request and notification.',
  uses: { allTraffic },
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
