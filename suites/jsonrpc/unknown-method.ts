import { expectError } from "../../harness/expect.js";
import { probe } from "../../harness/rule.js";
import { messageClauses } from "../shared/envelope.js";
import { callUnknownMethod } from "../shared/unknown-method.js";

export default probe({
  id: "jsonrpc/unknown-method",
  title: "A request for an unknown method gets an error",
  fix: "Give the dispatcher a default branch that answers with error -32601 and the request's id.",
  clauses: messageClauses("MUST", "responses"),
  failsOnSilence: true,
  async check({ client }) {
    expectError("A request for an unknown method", await callUnknownMethod(client));
  },
});
