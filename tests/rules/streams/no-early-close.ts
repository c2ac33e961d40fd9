import { cases } from "../../support/cases.js";
import { pollsFor } from "../../support/streams.js";

export default cases({
  fails: {
    "polling before 2025-11-25": {
      plant: pollsFor("prompts/list", ["2025-03-26", "2025-06-18", "2025-11-25"]),
      says: /only once it was resumed/,
    },
  },
});
