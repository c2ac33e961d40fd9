import { refuses, signsIn, WITH_OAUTH } from "../../reference/http/issuer.js";
import { cases } from "../../support/cases.js";

export default cases({
  passes: { plant: signsIn(), settings: WITH_OAUTH },
  fails: {
    "the advertised scope is unknown": {
      plant: signsIn({
        redirected(params) {
          params.delete("code");
          params.set("error", "invalid_scope");
        },
      }),
      says: /invalid_scope/,
      settings: WITH_OAUTH,
    },
    "the resource is unknown": {
      plant: signsIn(refuses("/token", 400, { error: "invalid_target" }, ({ client_id }) => client_id === "client-1")),
      says: /invalid_target/,
      settings: WITH_OAUTH,
    },
    "the server refuses the token": {
      plant: signsIn({ answered: ({ json }) => json.access_token && (json.access_token = "4n0ther-t0ken") }),
      says: /its issuer's token with HTTP 401/,
      settings: WITH_OAUTH,
    },
  },
});
