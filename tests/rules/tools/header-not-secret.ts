import { takes } from "../../reference/calls.js";
import { cases } from "../../support/cases.js";

const marked = (name) => ({ type: "string", "x-mcp-header": name });

export default cases({
  passes: { plant: takes({ page_token: marked("A"), secret_name: marked("B") }) },
  fails: {
    "by name": { plant: takes({ api_key: marked("A") }), says: /api_key that puts a secret/ },
    "by format": { plant: takes({ pin: { ...marked("A"), format: "password" } }), says: /pin that puts a secret/ },
  },
});
