import { cases } from "../../support/cases.js";
import { promptHolds } from "../../support/features.js";

const embedded = (mimeType) => promptHolds({ type: "resource", resource: { uri: "a:b", text: "", mimeType } });

export default cases({
  passes: { plant: embedded("text/plain") },
  fails: {
    none: { plant: embedded(undefined), says: /mimeType is missing/ },
    "half a type": { plant: embedded("text"), says: /mimeType is "text"/ },
  },
});
