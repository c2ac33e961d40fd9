import { CALLS_ASK, LINK, asksFor } from "../../reference/asking.js";
import { editResult, rpcError } from "../../reference/index.js";
import { cases, onlyUnder } from "../../support/cases.js";

const linking = (url) => ({
  plant: asksFor("elicitation/create", { ...LINK, url }, "2025-11-25"),
  settings: CALLS_ASK,
});

export default cases({
  passes: linking("http://localhost:3000/connect"),
  fails: {
    "plain HTTP on a public host": { ...linking("http://example.com/connect"), says: /http:\/\/example.com/ },
    "the same in error -32042": {
      plant: editResult("tools/call", () =>
        Promise.reject(rpcError(-32042, "Sign in", { elicitations: [{ ...LINK, url: "http://example.com/" }] })),
      ),
      ...onlyUnder("2025-11-25", { call: "echo" }),
      says: /http:\/\/example\.com/,
    },
  },
});
