import { takes } from "../../reference/calls.js";
import { cases } from "../../support/cases.js";

const marked = (name, type = "string") => ({ type, "x-mcp-header": name });

export default cases({
  passes: { plant: takes({ a: marked("Region_1.x") }) },
  legal: {
    "a parameter of that name": {
      unjudged: "no tool uses x-mcp-header",
      plant: takes({ "x-mcp-header": { type: "string" } }),
    },
  },
  fails: Object.fromEntries(
    ["", "My Region", "a:b", "Région", "a\n", true].map((name) => [
      JSON.stringify(name),
      { plant: takes({ a: marked(name) }), says: /properties.a that is .*no header name/ },
    ]),
  ),
});
