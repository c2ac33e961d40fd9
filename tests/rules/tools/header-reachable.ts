import { takes } from "../../reference/calls.js";
import { cases } from "../../support/cases.js";

const marked = (name, type = "string") => ({ type, "x-mcp-header": name });
const says = /through properties alone/;

export default cases({
  passes: { plant: takes({ items: { type: "object", properties: { properties: marked("A") } } }) },
  fails: {
    "in items": { plant: takes({ a: { type: "array", items: marked("A") } }), says },
    "in anyOf": { plant: takes({ a: { anyOf: [marked("A")] } }), says },
    "behind a $ref": { plant: takes({ a: { $ref: "#/$defs/a" } }, { $defs: { a: marked("A") } }), says },
    "in a condition": { plant: takes({ a: { if: { type: "string" }, else: marked("A") } }), says },
  },
});
