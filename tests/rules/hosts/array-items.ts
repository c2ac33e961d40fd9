import { cases } from "../../support/cases.js";
import { withProperty } from "../../support/lists.js";

export default cases({
  legal: {
    "items of any kind": { plant: withProperty({ type: "array", items: {} }) },
    "data that looks like a schema": { plant: withProperty({ default: { type: "array" } }) },
  },
  fails: {
    "a parameter": {
      plant: withProperty({ type: "array" }),
      says: /inputSchema\.properties\.value is an array without items.*VS Code/,
    },
    "in a union": {
      plant: withProperty({ anyOf: [{ type: "null" }, { type: "array" }] }),
      says: /value\.anyOf\[1\] is an array/,
    },
    "in an array": {
      plant: withProperty({ type: "array", items: { type: "array" } }),
      says: /value\.items is an array/,
    },
  },
});
