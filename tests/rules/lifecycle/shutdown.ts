import { onEndOfInput, onSigterm, speaks } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const legacyOnly = speaks("2025-11-25");

export default cases({
  legal: { "stopping only on SIGTERM": { plant: [legacyOnly, onEndOfInput(() => {})] } },
  fails: {
    "ignoring both": {
      plant: [legacyOnly, onEndOfInput(() => {}), onSigterm(() => {})],
      under: ["2025-11-25"],
      says: /had to be killed/,
    },
  },
});
