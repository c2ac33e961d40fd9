import { cases } from "../../support/cases.js";
import { insteadOfError, refuse } from "../../support/features.js";

const onMissing = (answer) => insteadOfError("completion/complete", answer, ({ argument }) => !argument);

export default cases({
  fails: {
    "a result": { plant: onMissing(() => ({ completion: { values: [] } })), says: /got a result/ },
    "an internal error": { plant: onMissing(refuse(-32603)), says: /got error -32603/ },
  },
});
