import { cases } from "../../support/cases.js";
import { pollsFor } from "../../support/streams.js";

export default cases({
  passes: { plant: pollsFor("prompts/list", ["2025-11-25"]) },
  fails: {
    "no retry field": { plant: pollsFor("prompts/list", ["2025-11-25"], ""), says: /no valid retry/ },
    "a retry with a unit": { plant: pollsFor("prompts/list", ["2025-11-25"], "retry: 5s\n"), says: /no valid retry/ },
  },
});
