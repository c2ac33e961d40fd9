import { takes } from "../../reference/calls.js";
import { cases } from "../../support/cases.js";

const marked = (name, type = "string") => ({ type, "x-mcp-header": name });

export default cases({
  passes: {
    plant: takes({ a: marked("A", "integer"), b: marked("B", "boolean"), c: marked("C", ["string", "null"]) }),
  },
  fails: {
    ...Object.fromEntries(
      ["number", "array", "object"].map((type) => [
        type,
        { plant: takes({ a: marked("A", type) }), says: new RegExp(type) },
      ]),
    ),
    "an optional number": {
      plant: takes({ a: { anyOf: [{ type: "number" }, { type: "null" }], "x-mcp-header": "A" } }),
      says: /"number"/,
    },
  },
});
