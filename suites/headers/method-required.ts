import { refusesRule } from "./support/header-rules.js";

export default refusesRule("no method", {
  id: "headers/method-required",
  title: "A request without Mcp-Method is refused",
  fix: "Answer a request that lacks the Mcp-Method header with HTTP 400 and error -32020.",
});
