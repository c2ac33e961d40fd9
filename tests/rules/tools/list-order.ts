import { editResult } from "../../reference/index.js";
import { cases } from "../../support/cases.js";
import { count } from "../../support/lists.js";

export default cases({
  fails: {
    "an order that changes now and then": {
      plant: editResult("tools/list", ({ tools }, { params }, peer) => {
        if (!params?.cursor && peer.era === "modern" && count(peer, "lists") % 3 === 0) tools.reverse();
      }),
      says: /"add" took the place of "echo"/,
    },
  },
});
