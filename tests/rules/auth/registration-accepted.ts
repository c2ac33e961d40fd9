import { refuses, signsIn, WITH_OAUTH } from "../../reference/http/issuer.js";
import { cases } from "../../support/cases.js";

export default cases({
  passes: { plant: signsIn(), settings: WITH_OAUTH },
  fails: {
    "no loopback address": {
      plant: signsIn(
        refuses("/register", 400, { error: "invalid_redirect_uri" }, (_params, json) =>
          json.redirect_uris[0].includes("127.0.0.1"),
        ),
      ),
      says: /^Registering a redirect to http:\/\/127.0.0.1 got.*invalid_redirect_uri/,
      settings: WITH_OAUTH,
    },
    "no public client": {
      plant: signsIn(
        refuses(
          "/register",
          400,
          { error: "invalid_client_metadata" },
          (_params, json) => json.token_endpoint_auth_method === "none",
        ),
      ),
      says: /^Registering a public client got/,
      settings: WITH_OAUTH,
    },
    "nothing at all": {
      plant: signsIn(refuses("/register", 400, { error: "invalid_redirect_uri" })),
      says: /HTTP 400/,
      settings: WITH_OAUTH,
    },
  },
});
