import { onHttp, speaks } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const demandsHeader = onHttp((exchange, next) =>
  exchange.headers["mcp-session-id"] && !exchange.headers["mcp-protocol-version"]
    ? exchange.refuse(400, -32600, "No version")
    : next(),
);

export default cases({
  legal: {
    "a refusal by a server without 2025-03-26": {
      plant: [speaks("2025-11-25"), demandsHeader],
      unjudged: "2025-03-26, which it would stand for, was not agreed to",
    },
  },
  fails: {
    "400": {
      plant: demandsHeader,
      settings: { spec: ["2025-03-26", "2025-11-25"] },
      under: ["2025-11-25"],
      says: /was refused with HTTP 400/,
    },
  },
});
