import { configure, editResult } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

export default cases({
  legal: { "fields that no revision has": { plant: editResult("tools/list", (result) => void (result.vendor = 1)) } },
  fails: {
    "an input schema without a type, on the last page": {
      plant: configure(({ tools }) => delete tools.at(-1).inputSchema.type),
      says: /In tool "save_note", inputSchema\.type is missing/,
    },
    "null for the cursor": {
      plant: editResult("tools/list", (result) => void (result.nextCursor ??= null)),
      says: /nextCursor must be a string/,
    },
    "null for the input schema": {
      plant: configure(({ tools }) => void (tools[0].inputSchema = null)),
      says: /inputSchema must be an object/,
    },
  },
});
