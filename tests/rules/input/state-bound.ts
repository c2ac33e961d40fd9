import { createHmac } from "node:crypto";
import { ASK_READS, asksFor } from "../../reference/asking.js";
import { editResult, rpcError } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const NAMES = ["ask", "ask_too"];
const signed = (text) => `${text}.${createHmac("sha256", "key").update(text).digest("hex")}`;

/** Two tools that each hand out a state, and take those that `takes` gives for their name. */
const twoTools = (stateOf, takes) => [
  asksFor("roots/list"),
  ASK_READS,
  ({ tools }) => void tools.push({ ...tools.at(-1), name: "ask_too" }),
  editResult("tools/call", (result, { params }) => {
    if (params.requestState && !takes(params.name).includes(params.requestState))
      throw rpcError(-32602, "The state is not for this request");
    if (result.requestState) result.requestState = stateOf(params.name);
  }),
];

export default cases({
  passes: { plant: twoTools(signed, (name) => [signed(name)]) },
  legal: {
    "a shared state that is not signed": {
      plant: twoTools(String, () => NAMES),
      unjudged: "no two read-only tools showed a signed requestState that decides anything",
    },
  },
  fails: {
    "any state that it has signed": {
      plant: twoTools(signed, () => NAMES.map(signed)),
      says: /tool "ask" succeeded with the requestState of tool "ask_too"/,
    },
  },
});
