import { editResult, finish, onRequest } from "../../reference/index.js";
import { cases } from "../../support/cases.js";
import { count, readsCursor } from "../../support/lists.js";

export default cases({
  legal: {
    "an empty cursor that leads to an empty last page": {
      plant: [
        editResult("tools/list", (result) => void (result.nextCursor ??= "")),
        onRequest("tools/list", (request, peer, next) =>
          request.params?.cursor === "" ? finish({ tools: [] }, request, peer) : next(),
        ),
      ],
    },
  },
  fails: {
    "the last page repeats its cursor": {
      plant: editResult("tools/list", (result, { params }) => void (result.nextCursor ??= params.cursor)),
      says: /a second time/,
    },
    "the cursor is ignored": { plant: readsCursor("tools/list", () => undefined), says: /a second time/ },
    "empty pages for ever": {
      plant: onRequest("resources/templates/list", (_, peer, next) =>
        peer.revision === "2025-06-18" ? { resourceTemplates: [], nextCursor: String(count(peer, "pages")) } : next(),
      ),
      under: ["2025-06-18"],
      says: /after 2000 pages/,
    },
  },
});
