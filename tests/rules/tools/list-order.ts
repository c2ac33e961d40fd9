import { editResult } from "../../reference/index.js";
import { cases, onlyUnder } from "../../support/cases.js";
import { count } from "../../support/lists.js";

export default cases({
  fails: {
    "a tool that a call moves": {
      plant: [
        editResult("tools/call", (_result, _request, { state }) => void (state.wasCalled = true)),
        editResult("tools/list", ({ tools }, _request, { state }) => void (state.wasCalled && tools.reverse())),
      ],
      ...onlyUnder("2026-07-28", { call: "echo" }),
      says: /took the place of "echo"/,
    },
    "an order that changes now and then": {
      plant: editResult("tools/list", ({ tools }, { params }, peer) => {
        if (!params?.cursor && peer.era === "modern" && count(peer, "lists") % 3 === 0) tools.reverse();
      }),
      says: /"add" took the place of "echo"/,
    },
  },
});
