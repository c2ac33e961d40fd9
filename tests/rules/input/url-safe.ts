import { CALLS_ASK, LINK, asksFor } from "../../reference/asking.js";
import { cases } from "../../support/cases.js";

const linking = (url) => ({
  plant: asksFor("elicitation/create", { ...LINK, url }, "2025-11-25"),
  settings: CALLS_ASK,
});

export default cases({
  passes: linking("https://example.com/connect?state=abc"),
  legal: { "an application's public id": linking("https://example.com/login?api_key=4f9a1c") },
  fails: {
    "a secret key": { ...linking("https://example.com/?api_key=sk-4f9a1c"), says: /credential \(api_key\)/ },
    "a bare path": { ...linking("/connect"), says: /no valid URL/ },
    "an access token": { ...linking("https://example.com/?access_token=abc"), says: /credential \(access_token\)/ },
  },
});
