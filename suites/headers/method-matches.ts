import { refusesRule } from "./support/header-rules.js";

export default refusesRule("other method", {
  id: "headers/method-matches",
  title: "An Mcp-Method that differs from the method in the body is refused",
  fix: "Compare Mcp-Method with the method exactly, letter case included, and answer a difference with HTTP 400 and error -32020.",
});
