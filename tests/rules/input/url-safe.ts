import { CALLS_ASK, LINK, asksFor } from "../../reference/asking.js";
import { cases } from "../../support/cases.js";
import { failing } from "../../support/features.js";

const linking = (url) => ({
  plant: asksFor("elicitation/create", { ...LINK, url }, "2025-11-25"),
  settings: CALLS_ASK,
});

export default cases({
  passes: linking("https://example.com/connect?state=abc"),
  legal: {
    "an application's public id": linking("https://example.com/login?api_key=4f9a1c"),
    "nonces, and names with an @": linking(
      "https://example.com/@acme/kit@1.2.0/logo@2x.png?token=EC-4F9A1C&csrf_token=1&response_type=token&state=eyJh.eyJi.c",
    ),
  },
  fails: {
    "an email address": { ...linking("https://example.com/connect?user=ada%40example.org"), says: /email address/ },
    "a signed token": { ...linking("https://example.com/?token=eyJh.eyJi.c"), says: /credential \(token\)/ },
    "a token in the fragment": { ...linking("https://example.com/#sessionToken=abc"), says: /\(sessionToken\)/ },
    "a key in the path": { ...linking("https://example.com/ghp_0123456789/go"), says: /a service's key/ },
    "a token in the error that requires a visit": {
      plant: failing("prompts/get", -32042, "Sign in", {
        elicitations: [{ ...LINK, url: `${LINK.url}?auth_token=a` }],
      }),
      settings: { spec: ["2025-11-25"], rule: "input" },
      under: ["2025-11-25"],
      says: /credential \(auth_token\)/,
    },
    "a secret key": { ...linking("https://example.com/?api_key=sk-4f9a1c"), says: /credential \(api_key\)/ },
    "a bare path": { ...linking("/connect"), says: /no valid URL/ },
    "an access token": { ...linking("https://example.com/?access_token=abc"), says: /credential \(access_token\)/ },
  },
});
