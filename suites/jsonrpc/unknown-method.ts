import { expectError, probe } from "../../harness/api.js";
import { messageClauses } from "./support/envelope.js";
import { describeUnknown, unknownMethods } from "../traffic/unknown-method.js";

export default probe({
  id: "jsonrpc/unknown-method",
  title: "A request for an unknown method gets an error",
  fix: "Give the dispatcher a default branch that answers with error -32601 and the request's id.",
  uses: { replies: unknownMethods },
  clauses: messageClauses("MUST", "responses"),
  failsOnSilence: true,
  check({ replies }) {
    for (const reply of replies) expectError(describeUnknown(reply), reply);
  },
});
