import { ignoresOrigin } from "../../reference/http/plants.js";
import { cases, onlyUnder } from "../../support/cases.js";

const settings = { remote: true };

export default cases({
  passes: { settings },
  fails: {
    "no check": { plant: ignoresOrigin(), settings, under: { since: "2025-03-26" }, says: /was served/ },
    "HTTP+SSE": {
      plant: ignoresOrigin(),
      ...onlyUnder("2024-11-05", { ...settings, transport: "http+sse" }),
      says: /was served/,
    },
  },
});
