import { editResult, META } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

export default cases({
  fails: {
    "no _meta": {
      plant: editResult("tools/list", (result) => void delete result._meta),
      says: /tools\/list result has no/,
    },
    "at the top of the discovery result": {
      plant: editResult("server/discover", (result) => ({
        ...result,
        serverInfo: result._meta[META.serverInfo],
        _meta: {},
      })),
      says: /server\/discover result has no/,
    },
  },
});
