import { refusesRule } from "./support/header-rules.js";

export default refusesRule("no name", {
  id: "headers/name-required",
  title: "A call, get or read without Mcp-Name is refused",
  fix: "On tools/call, prompts/get and resources/read, answer a missing Mcp-Name with HTTP 400 and error -32020 before looking the item up.",
});
