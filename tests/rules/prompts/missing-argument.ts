import { onRequest } from "../../reference/index.js";
import { cases } from "../../support/cases.js";
import { insteadOfError, refuse } from "../../support/features.js";

const onMissing = (answer) => insteadOfError("prompts/get", answer, ({ name }) => name === "translate");

export default cases({
  legal: {
    "a prompt that fails whatever it is given": {
      unjudged: "a prompt fails in the same way with all its arguments",
      plant: onRequest("prompts/get", ({ params }, _peer, next) =>
        params?.name === "translate" ? refuse(-32603, "No database")() : next(),
      ),
    },
  },
  fails: {
    "a result": { plant: onMissing(() => ({ messages: [] })), says: /"translate" without "language" got a result/ },
    "an internal error": { plant: onMissing(refuse(-32603)), says: /got error -32603/ },
  },
});
