import { NO_SUCH_NAME } from "../../../harness/wire/names.js";
import { cases } from "../../support/cases.js";
import { insteadOfError, refuse } from "../../support/features.js";

const onUnknown = (answer) => insteadOfError("completion/complete", answer, ({ ref }) => ref?.name === NO_SUCH_NAME);

export default cases({
  fails: {
    "no values": { plant: onUnknown(() => ({ completion: { values: [] } })), says: /got a result/ },
    "method not found": { plant: onUnknown(refuse(-32601)), says: /got error -32601/ },
  },
});
