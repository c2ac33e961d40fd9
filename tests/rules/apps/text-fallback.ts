import { withApp } from "../../reference/apps.js";
import { cases } from "../../support/cases.js";
import { textResult } from "../../reference/index.js";

const without = (result) => withApp({ onlyForUi: true, result: (hasUi) => (hasUi ? textResult("Noon") : result) });
const both = { settings: { spec: "all" }, under: { since: "2025-11-25" } } as const;

export default cases({
  passes: { plant: without(textResult("It is noon")) },
  legal: { "a refusal for another reason": { plant: without({ ...textResult("Already built"), isError: true }) } },
  fails: {
    "no content": { ...both, plant: without({ content: [] }), says: /nothing in content/ },
    "a demand for UI": {
      ...both,
      plant: without({ ...textResult("Needs a host with MCP Apps"), isError: true }),
      says: /demands a UI/,
    },
  },
});
