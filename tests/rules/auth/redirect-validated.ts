import { signsIn, WITH_OAUTH, WITH_USER } from "../../reference/http/issuer.js";
import { cases } from "../../support/cases.js";

export default cases({
  passes: { plant: signsIn(), settings: WITH_OAUTH },
  legal: {
    "a check that comes after the login": {
      plant: signsIn({ login: true, skips: ["redirect"] }),
      settings: WITH_USER,
      unjudged: "the issuer shows that only after a login",
    },
  },
  fails: {
    "no check": { plant: signsIn({ skips: ["redirect"] }), says: /sent a code.*1 more/, settings: WITH_OAUTH },
    "by its start": {
      plant: signsIn({ matches: (asked) => /^http:\/\/127.0.0.1:\d+\/callback/.test(asked) }),
      says: /callback\/unregistered/,
      settings: WITH_OAUTH,
    },
  },
});
