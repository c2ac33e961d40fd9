import { cases } from "../../support/cases.js";
import { withProperty } from "../../support/lists.js";

export default cases({
  legal: {
    "booleans that are no property's schema": {
      plant: withProperty({ type: "boolean", default: true }, { additionalProperties: true }),
    },
    "one deeper down": { plant: withProperty({ type: "object", properties: { no: false } }) },
  },
  fails: {
    "a parameter": {
      plant: withProperty(true),
      says: /^Gemini CLI and opencode will lose every tool.*inputSchema\.properties\.value/,
      under: ["2025-11-25"],
      also: { "tools/property-schema-object": {} },
    },
  },
});
