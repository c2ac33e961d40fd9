import { oauth, ownIssuer, SIGNED_IN, serves } from "../../reference/http/oauth.js";
import { cases } from "../../support/cases.js";

export default cases({
  passes: { plant: oauth(), settings: SIGNED_IN },
  fails: {
    none: {
      plant: [serves("/.well-known/oauth-authorization-server", 404, ""), oauth()],
      says: /no authorization server metadata/,
      settings: SIGNED_IN,
    },
    "only OpenID Connect, before that was allowed": {
      plant: ownIssuer({}, { issuerPath: "/.well-known/openid-configuration" }),
      says: /oauth-authorization-server/,
      under: ["2025-03-26", "2025-06-18"],
      settings: SIGNED_IN,
    },
  },
});
