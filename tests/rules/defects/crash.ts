import { extraTool, FUZZ, handles } from "../../reference/calls.js";
import { asksFor, CALLS_ASK, FORM } from "../../reference/asking.js";
import { editResult, NO_REPLY, onRequest, textResult } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const under = FUZZ.spec;

export default cases({
  legal: {
    "an error in place of a result": { plant: extraTool({ run: () => Promise.reject(new Error("No database")) }) },
  },
  fails: {
    "an exit when a form is cancelled": {
      plant: [
        asksFor("elicitation/create", FORM),
        editResult(
          "tools/call",
          (result, _request, peer) => void (JSON.stringify(result).includes("cancel") && peer.exit(1)),
        ),
      ],
      settings: { ...CALLS_ASK, callReadOnly: false, spec: ["2025-11-25", "2026-07-28"] },
      under: ["2025-11-25", "2026-07-28"],
      says: /exited with code 1 .* of tool "ask" with {} with its form cancelled/,
    },
    "an exit": {
      plant: extraTool({ run: (_, { peer }) => (peer.exit(1), textResult("Too late")) }),
      settings: { spec: under },
      under,
      says: /exited with code 1 on a call of tool "extra" with {}/,
    },
    "an exit on one text": {
      plant: handles({ type: "string" }, (value: string, { peer }) => void (value.includes("::") && peer.exit(1))),
      settings: FUZZ,
      under,
      says: /with {"value":"::"}/,
    },
    "an exit on arguments that are no object": {
      plant: [
        handles({ type: "boolean" }, () => undefined),
        onRequest("tools/call", ({ params }, peer, next) =>
          params?.arguments === "example" ? (peer.exit(1), NO_REPLY) : next(),
        ),
      ],
      settings: FUZZ,
      under,
      says: /with "example", which is invalid/,
    },
    "a loop that never ends": {
      plant: handles({ enum: ["a", "b"] }, (value, { peer }) => void (value === "b" && peer.hang())),
      settings: { ...FUZZ, timeoutMs: 600 },
      under,
      says: /stopped answering .* with {"value":"b"}/,
    },
  },
});
