import { cases } from "../../support/cases.js";
import { withProperty } from "../../support/lists.js";

export default cases({
  legal: {
    "properties with those names": {
      plant: withProperty({ type: "object", properties: { $ref: { type: "string" }, type: { enum: ["a", "b"] } } }),
    },
  },
  fails: {
    "a reference": {
      plant: withProperty({ $ref: "#/$defs/id" }, { $defs: { id: { type: "string" } } }),
      says: /properties\.value\.\$ref is a reference.*Gemini/,
    },
    "a list of types": {
      plant: withProperty({ type: "array", items: { type: ["string", "null"] } }),
      says: /value\.items\.type is a list of types/,
    },
  },
});
