import { cases } from "../../support/cases.js";
import { insteadOfError, without } from "../../support/features.js";

const undeclared = (values) => [
  without("completions"),
  insteadOfError("completion/complete", () => ({ completion: { values } })),
];

export default cases({
  legal: { "an SDK's default of no values": { plant: undeclared([]) } },
  fails: {
    "real values": {
      plant: undeclared(["English"]),
      says: /completes "language" of "translate", but does not declare/,
    },
  },
});
