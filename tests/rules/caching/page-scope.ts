import { editResult } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

export default cases({
  legal: {
    "another ttlMs on a later page": {
      plant: editResult("tools/list", (result, { params }) => void (params?.cursor && (result.ttlMs = 5))),
    },
  },
  fails: {
    "a private later page": {
      plant: editResult("tools/list", (result, { params }) => void (params?.cursor && (result.cacheScope = "private"))),
      says: /"private", but the page before it was "public"/,
    },
  },
});
