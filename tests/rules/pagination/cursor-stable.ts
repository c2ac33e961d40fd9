import { configure, editResult, onRequest } from "../../reference/index.js";
import { cases } from "../../support/cases.js";
import { count, isMadeUp, readsCursor } from "../../support/lists.js";

/** A cursor works once after each page that issues it, and then reads as `spent` gives it. */
const singleUse = (spent) => [
  editResult("tools/list", ({ nextCursor }, _, { state }) => void (state[`fresh ${String(nextCursor)}`] = true)),
  readsCursor("tools/list", (cursor, { state }) => {
    const fresh = state[`fresh ${cursor}`];
    state[`fresh ${cursor}`] = false;
    return fresh || isMadeUp(cursor) ? cursor : spent;
  }),
];

export default cases({
  legal: {
    "a list that gains an item at its head with each request": {
      plant: [
        configure((server) => (server.pageSize = 3)),
        editResult(
          "resources/list",
          ({ resources }, _, peer) =>
            void resources.unshift({ name: "new", uri: `file:///new/${count(peer, "items")}` }),
        ),
      ],
    },
  },
  fails: {
    "a cursor that is used up": { plant: singleUse("spent"), says: /second time.*got error -32602/ },
    "a used-up cursor that other traffic revives": {
      plant: [
        onRequest("*", ({ method, params }, { state }, next) => {
          if (method !== "tools/list" || params?.cursor !== state.first) state.spent = false;
          return next();
        }),
        editResult("tools/list", ({ nextCursor }, { params }, { state }) => {
          if (params?.cursor === undefined) state.first = nextCursor;
        }),
        readsCursor("tools/list", (cursor, { state }) => {
          if (cursor !== state.first) return cursor;
          if (state.spent) return "spent";
          state.spent = true;
          return cursor;
        }),
      ],
      says: /second time.*got error -32602/,
    },
    "a cursor that starts over": { plant: singleUse(undefined), says: /got another page/ },
  },
});
