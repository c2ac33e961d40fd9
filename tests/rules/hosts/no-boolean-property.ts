import { cases } from "../../support/cases.js";
import { withProperty } from "../../support/lists.js";

export default cases({
  legal: {
    "booleans that are no property's schema": {
      plant: withProperty({ type: "boolean", default: true }, { additionalProperties: true }),
    },
  },
  fails: {
    "a parameter": {
      plant: withProperty(true),
      says: /inputSchema\.properties\.value is true.*Claude/,
      under: ["2026-07-28"],
      also: { "tools/property-schema-object": {} },
    },
    "deeper down": {
      plant: withProperty({ type: "object", properties: { no: false } }),
      says: /value\.properties\.no is false/,
    },
  },
});
