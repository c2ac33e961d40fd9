import { editSum, extraTool } from "../../reference/calls.js";
import { textResult } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

export default cases({
  legal: {
    "an error without it": {
      plant: extraTool({ outputSchema: { type: "object" }, run: () => ({ ...textResult("No"), isError: true }) }),
    },
  },
  fails: {
    "only text": {
      plant: editSum((result) => delete result.structuredContent),
      says: /tool "add" has an outputSchema, but/,
    },
  },
});
