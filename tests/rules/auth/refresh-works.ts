import { refuses, signsIn, WITH_OAUTH } from "../../reference/http/issuer.js";
import { cases } from "../../support/cases.js";

export default cases({
  passes: { plant: signsIn(), settings: WITH_OAUTH },
  fails: {
    "it is refused": {
      plant: signsIn(refuses("/token", 400, { error: "invalid_grant" }, ({ refresh_token }) => refresh_token)),
      says: /invalid_grant/,
      settings: WITH_OAUTH,
    },
    "the server refuses the new token": {
      plant: signsIn({
        answered: ({ json }, { refresh_token }) =>
          refresh_token && json.access_token && (json.access_token = "4n0ther-t0ken"),
      }),
      says: /refreshed token with HTTP 401/,
      settings: WITH_OAUTH,
    },
  },
});
