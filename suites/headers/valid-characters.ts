import { MODERN } from "../../schemas/revisions.js";
import { refusesRule } from "./support/header-rules.js";
import { VALIDATION } from "../traffic/mirrored.js";

export default refusesRule(
  "invalid name",
  {
    id: "headers/valid-characters",
    title: "An Mcp-Name with invalid characters is refused",
    fix: "Accept only visible ASCII, spaces and tabs in Mcp-Name, and only base64 between =?base64? and ?=. Answer anything else with HTTP 400 and error -32020.",
  },
  // The page lists this as a failure for any header, but demands the refusal only for Mcp-Param-*.
  { ...MODERN, level: "SHOULD", at: VALIDATION, basis: "conflicting-texts" },
);
