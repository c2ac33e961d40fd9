import { takes } from "../../reference/calls.js";
import { cases } from "../../support/cases.js";

const marked = (name, type = "string") => ({ type, "x-mcp-header": name });

export default cases({
  passes: { plant: takes({ a: marked("A"), b: marked("B") }) },
  fails: {
    "another case, nested": {
      plant: takes({ a: marked("Region"), b: { properties: { c: marked("REGION") } } }),
      says: /repeats the name "REGION"/,
    },
  },
});
