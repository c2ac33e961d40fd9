import { editResult } from "../../reference/index.js";
import { cases } from "../../support/cases.js";
import { count, withTool } from "../../support/lists.js";

export default cases({
  legal: {
    "names that differ in case": { plant: withTool({ name: "Echo" }) },
    "a tool that was replaced between two pages": {
      plant: editResult("tools/list", (result, _, peer) => {
        if (!result.nextCursor && count(peer, "readings") === 1)
          result.tools.push({ name: "echo", inputSchema: { type: "object" } });
      }),
    },
  },
  fails: {
    "on one page": { plant: withTool({ name: "save_note" }), says: /More than one tool "save_note"/ },
    "on two pages": { plant: withTool({ name: "echo" }), says: /More than one tool "echo"/ },
  },
});
