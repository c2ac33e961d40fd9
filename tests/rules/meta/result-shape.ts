import { MODERN } from "../../../schemas/revisions.js";
import { editResult, META } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const withMeta = (_meta) => editResult("tools/list", (result) => ({ ...result, _meta }));

export default cases({
  fails: {
    null: { plant: withMeta(null), says: /_meta must be an object, not null/ },
    "an array": { plant: withMeta([]), says: /not an array/ },
    "serverInfo without a version": {
      plant: withMeta({ [META.serverInfo]: { name: "a" } }),
      under: MODERN,
      says: /version is missing/,
    },
  },
});
