import { CALLS_ASK, LINK, asksFor } from "../../reference/asking.js";
import { cases } from "../../support/cases.js";

const linking = (url) => ({
  plant: asksFor("elicitation/create", { ...LINK, url }, "2025-11-25"),
  settings: CALLS_ASK,
});

export default cases({
  passes: linking("https://example.com/connect?state=abc"),
  fails: {
    "a bare path": { ...linking("/connect"), says: /no valid URL/ },
    "an access token": { ...linking("https://example.com/?access_token=abc"), says: /credential \(access_token\)/ },
  },
});
