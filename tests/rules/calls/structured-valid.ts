import { extraTool, returnsStructured, onlyTools, refusal } from "../../reference/calls.js";
import { textResult } from "../../reference/index.js";
import { cases, onlyUnder } from "../../support/cases.js";

const holds = (value, rest = {}) => ({ type: "object", properties: { value }, required: ["value"], ...rest });
const once = { spec: ["2025-11-25"], timeoutMs: 20_000 };

export default cases({
  legal: {
    "an error that breaks the schema": {
      plant: extraTool({
        outputSchema: holds({}),
        run: () => ({ ...textResult("No"), structuredContent: {}, isError: true }),
      }),
    },
    "a format, which only annotates": { plant: returnsStructured(holds({ format: "date" }), { value: "soon" }) },
    "patterns that need different flags": {
      plant: returnsStructured(holds({ allOf: [{ pattern: "^\\p{L}" }, { pattern: "\\-" }] }), { value: "é-" }),
      settings: once,
    },
    "a loop of $refs": {
      plant: returnsStructured(holds({ $ref: "#/properties/value" }), { value: 1 }),
      settings: once,
    },
  },
  fails: {
    "only for one value of an enum": {
      plant: onlyTools({
        inputSchema: { type: "object", properties: { unit: { enum: ["c", "f"] } } },
        outputSchema: { type: "object", properties: { degrees: { type: "number" } } },
        run({ unit }) {
          const structuredContent = { degrees: unit === "f" ? "70" : 21 };
          return unit && unit !== "c" && unit !== "f"
            ? refusal("No such unit")
            : { ...textResult(JSON.stringify(structuredContent)), structuredContent };
        },
      }),
      ...onlyUnder("2025-11-25"),
      says: /structuredContent.degrees/,
    },
    "a wrong type": {
      plant: returnsStructured(holds({ type: "number" }), { value: "1" }),
      says: /structuredContent.value must be number/,
    },
    "null where only nullable allows it": {
      plant: returnsStructured(holds({ type: "string", nullable: true }), { value: null }),
      says: /must be string/,
    },
    "a missing field": { plant: returnsStructured(holds({}), {}), says: /structuredContent.value is missing/ },
    "an extra field": {
      plant: returnsStructured(holds({}, { additionalProperties: false }), { value: 1, more: 2 }),
      says: /more is not allowed/,
    },
    "null behind a $ref": {
      plant: returnsStructured(holds({ $ref: "#/$defs/a" }, { $defs: { a: { type: "string" } } }), { value: null }),
      says: /must be string/,
    },
  },
});
