import { editResult } from "../../reference/index.js";
import { cases } from "../../support/cases.js";
import { count } from "../../support/lists.js";

const overlapping = (when) =>
  editResult("tools/list", ({ tools }, { params }, peer) => {
    if (!params?.cursor) peer.state.last = tools.at(-1);
    else if (when(peer)) tools.unshift(peer.state.last);
  });

export default cases({
  legal: { "data that shifts during one reading": { plant: overlapping((peer) => count(peer, "pages") === 1) } },
  fails: { "pages that overlap": { plant: overlapping(() => true), says: /tools\/list gave tool "add" on two pages/ } },
});
