import { onRequest, configure } from "../../reference/index.js";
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
    "only the first of two is enforced": {
      plant: [
        configure(({ prompts }) =>
          prompts.push({ name: "pair", arguments: ["a", "b"].map((name) => ({ name, required: true })) }),
        ),
        insteadOfError(
          "prompts/get",
          () => ({ messages: [] }),
          (params) => params.arguments?.a,
        ),
      ],
      says: /"pair" without "b" got a result/,
    },
    "no check when there are no arguments at all": {
      plant: insteadOfError(
        "prompts/get",
        () => ({ messages: [] }),
        (params) => params.name === "translate" && !params.arguments,
      ),
      says: /without "language" got a result/,
    },
    "a result": { plant: onMissing(() => ({ messages: [] })), says: /"translate" without "language" got a result/ },
    "an internal error": { plant: onMissing(refuse(-32603)), says: /got error -32603/ },
  },
});
