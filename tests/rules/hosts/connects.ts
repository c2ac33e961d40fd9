import { speaks } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

export default cases({
  legal: {
    "only the oldest revision": { plant: speaks("2024-11-05") },
    "only the modern one, for hosts that speak it": { plant: speaks("2026-07-28"), settings: { hosts: "codex" } },
  },
  fails: {
    "only the modern revision": {
      plant: speaks("2026-07-28"),
      says: /^Gemini CLI and opencode will not connect: the server speaks only 2026-07-28/,
      under: ["2026-07-28"],
    },
    "HTTP+SSE": {
      plant: speaks("2024-11-05"),
      settings: { transport: "http+sse" },
      says: /^Codex will not connect: it has no HTTP\+SSE transport/,
      under: ["2024-11-05"],
    },
  },
});
