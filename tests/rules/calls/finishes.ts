import { FUZZ, handles, onlyTools } from "../../reference/calls.js";
import { textResult } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const never = new Promise<never>(() => {});
const settings = { ...FUZZ, timeoutMs: 600 };

export default cases({
  legal: {
    "a tool that waits as long as it is asked to": {
      plant: onlyTools({
        inputSchema: { type: "object", properties: { seconds: { type: "integer" } } },
        run: ({ seconds }) => (Number(seconds) > 1 ? never : textResult("Done")),
      }),
      settings,
    },
  },
  fails: {
    "a branch that never returns": {
      plant: handles({ enum: ["a", "b"] }, (value) => (value === "b" ? never : undefined)),
      settings,
      under: FUZZ.spec,
      says: /no reply to a call of tool "extra" with {"value":"b"}/,
    },
  },
});
