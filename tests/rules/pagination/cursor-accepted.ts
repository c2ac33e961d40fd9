import { editResult } from "../../reference/index.js";
import { cases } from "../../support/cases.js";
import { count, readsCursor } from "../../support/lists.js";

export default cases({
  legal: {
    "a cursor that goes stale once": {
      plant: readsCursor("tools/list", (cursor, peer) => (count(peer, "uses") === 1 ? "stale" : cursor)),
    },
  },
  fails: {
    "a cursor that is misread": {
      plant: readsCursor("tools/list", (cursor) => cursor.toLowerCase()),
      says: /own nextCursor got error -32602/,
    },
    "an empty cursor for the end": {
      plant: editResult("prompts/list", (result) => void (result.nextCursor ??= "")),
      says: /^prompts\/list/,
    },
  },
});
