import { signsIn, WITH_OAUTH } from "../../reference/http/issuer.js";
import { cases } from "../../support/cases.js";

export default cases({
  passes: { plant: signsIn(), settings: WITH_OAUTH },
  fails: {
    "200": { plant: signsIn({ registered: (head) => (head.status = 200) }), says: /HTTP 200/, settings: WITH_OAUTH },
    "a null": {
      plant: signsIn({ registered: ({ json }) => (json.client_secret = null) }),
      says: /client_secret is null/,
      settings: WITH_OAUTH,
    },
  },
});
