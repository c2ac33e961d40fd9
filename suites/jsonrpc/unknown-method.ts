import { expectError, probe } from "../../harness/api.js";
import { messageClauses } from "./support/envelope.js";
import { unknownMethod } from "../traffic/unknown-method.js";

export default probe({
  id: "jsonrpc/unknown-method",
  title: "A request for an unknown method gets an error",
  fix: "Give the dispatcher a default branch that answers with error -32601 and the request's id.",
  uses: { reply: unknownMethod },
  clauses: messageClauses("MUST", "responses"),
  failsOnSilence: true,
  check({ reply }) {
    expectError("A request for an unknown method", reply);
  },
});
