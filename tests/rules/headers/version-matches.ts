import { overlooks, refusesWhen } from "../../reference/header-plants.js";
import { META } from "../../reference/index.js";
import { cases, MODERN_HTTP } from "../../support/cases.js";

export default cases({
  legal: {
    "an unknown version in the header gets -32022": {
      plant: refusesWhen(
        ({ headers, json }) =>
          headers["mcp-protocol-version"] === "2999-01-01" &&
          json?.params?._meta?.[META.protocolVersion] === "2026-07-28",
        400,
        -32022,
      ),
      settings: MODERN_HTTP,
    },
  },
  fails: {
    "only the body is read": {
      plant: overlooks("mcp-protocol-version", (sent) => sent !== undefined),
      says: /in the header and 2026-07-28 in _meta got HTTP 200/,
      settings: MODERN_HTTP,
    },
    "any supported version will do": {
      plant: overlooks("mcp-protocol-version", (sent) => sent === "2025-11-25"),
      says: /2025-11-25 in the header/,
      settings: MODERN_HTTP,
    },
  },
});
