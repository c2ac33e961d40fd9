import { MODERN } from "../../schemas/revisions.js";
import { refusesRule } from "./support/header-rules.js";

export default refusesRule(
  "other version",
  {
    id: "headers/version-matches",
    title: "A version header that differs from the version in _meta is refused",
    fix: "Compare MCP-Protocol-Version with the version in _meta on every request, and answer a difference with HTTP 400 and error -32020.",
  },
  { ...MODERN, level: "MUST", at: "basic/transports/streamable-http#protocol-version-header" },
);
