import { refusesRule } from "./support/header-rules.js";

export default refusesRule("other name", {
  id: "headers/name-matches",
  title: "An Mcp-Name that differs from the name or URI in the body is refused",
  fix: "Compare Mcp-Name with params.name or params.uri exactly, before looking the item up, and answer a difference with HTTP 400 and error -32020.",
});
