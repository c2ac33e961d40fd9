import { extraTool, refusal } from "../../reference/calls.js";
import type { Fields } from "../../reference/jsonrpc.js";
import { rpcError, textResult } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const settings = { callReadOnly: false, call: "extra", spec: "latest" } as const;
const failsUnder = (revision: string, fail: () => Fields | Promise<Fields>) =>
  extraTool({ run: (_, call) => (call.revision === revision ? fail() : textResult("Done")) });
const lacks = (requiredCapabilities: Fields) =>
  failsUnder("2026-07-28", () => Promise.reject(rpcError(-32021, "Missing capability", { requiredCapabilities })));

/** As with a file that all copies share. */
function worksEvery(nth: number) {
  let calls = 0;
  return extraTool({ run: () => (calls++ % nth === 0 ? textResult("Made") : refusal("It already exists")) });
}

export default cases({
  legal: {
    "a capability that the client does lack": { plant: lacks({ sampling: { tools: {} } }), settings },
    "a tool that says which era it is for": {
      plant: failsUnder("2025-11-25", () => refusal("This tool needs protocol version 2026-07-28")),
      settings,
    },
    "a refusal that states a condition": {
      plant: failsUnder("2026-07-28", () => refusal("Watching needs a lasting connection. Use poll.")),
      settings,
    },
    "a refusal that states a limit, as an error": {
      plant: failsUnder("2025-11-25", () => Promise.reject(rpcError(-32000, "Export isn't offered here"))),
      settings,
    },
    "a call that works only once": { plant: worksEvery(Infinity), settings },
    "a call that works every other time": { plant: worksEvery(2), settings },
  },
  fails: {
    "a handler that sends its own request": {
      plant: failsUnder("2026-07-28", () =>
        refusal("Cannot send 'elicitation/create': 2026-07-28 has no back-channel"),
      ),
      settings,
      under: ["2026-07-28"],
      says: /"extra" works under 2025-11-25, but .*back-channel/,
    },
    "a handler that looks for capabilities where they were": {
      plant: failsUnder("2026-07-28", () => refusal("Client does not support form elicitation.")),
      settings,
      under: ["2026-07-28"],
      says: /does not support/,
    },
    "a library's words for what the handler took from the connection": {
      plant: failsUnder("2026-07-28", () => refusal("Context is not available outside of a request")),
      settings,
      under: ["2026-07-28"],
      says: /Context is not available/,
    },
    "a handler that forgot the older era": {
      plant: failsUnder("2025-11-25", () => refusal("No _meta")),
      settings,
      under: ["2025-11-25"],
      says: /works under 2026-07-28/,
    },
  },
});
