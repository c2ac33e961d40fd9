import { refusesWhen } from "../../reference/header-plants.js";
import { editHead, speaks } from "../../reference/index.js";
import { cases, MODERN_HTTP } from "../../support/cases.js";

const modernOnly = speaks("2026-07-28");

export default cases({
  passes: { plant: modernOnly, settings: MODERN_HTTP },
  fails: {
    issued: {
      plant: [modernOnly, editHead(({ headers }) => (headers["mcp-session-id"] = "abc"))],
      says: /issued a session id/,
      settings: MODERN_HTTP,
    },
    echoed: {
      plant: [
        modernOnly,
        editHead((head, { headers }) => (head.headers["mcp-session-id"] = headers["mcp-session-id"])),
      ],
      says: /answered an Mcp-Session-Id/,
      settings: MODERN_HTTP,
    },
    "looked up": {
      plant: [modernOnly, refusesWhen(({ headers }) => headers["mcp-session-id"], 404, -32600)],
      says: /with Mcp-Session-Id got HTTP 404/,
      settings: MODERN_HTTP,
    },
  },
});
