import { editResult } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const outputSchema = { type: "object", properties: { sum: { type: "float" } } };

export default cases({
  fails: {
    "a wrong type, also sent where the field does not exist": {
      plant: editResult("tools/list", ({ tools }) => tools.forEach((tool) => (tool.outputSchema = outputSchema))),
      says: /outputSchema\.properties\.sum\.type/,
    },
  },
});
