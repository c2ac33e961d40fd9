import { CALLS_ASK, LINK, asksFor } from "../../reference/asking.js";
import { cases } from "../../support/cases.js";

const linking = (url) => ({
  plant: asksFor("elicitation/create", { ...LINK, url }, "2025-11-25"),
  settings: CALLS_ASK,
});

export default cases({
  passes: linking("http://localhost:3000/connect"),
  fails: { "plain HTTP on a public host": { ...linking("http://example.com/connect"), says: /http:\/\/example.com/ } },
});
