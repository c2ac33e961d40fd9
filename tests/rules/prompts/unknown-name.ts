import { NO_SUCH_NAME } from "../../../harness/wire/names.js";
import { cases } from "../../support/cases.js";
import { insteadOfError, refuse } from "../../support/features.js";

const onUnknown = (answer) => insteadOfError("prompts/get", answer, ({ name }) => name === NO_SUCH_NAME);

export default cases({
  fails: {
    "a result": { plant: onUnknown(() => ({})), says: /got a result instead of error -32602/ },
    "an internal error": { plant: onUnknown(refuse(-32603)), says: /got error -32603/ },
    "method not found": { plant: onUnknown(refuse(-32601)), says: /got error -32601/ },
  },
});
