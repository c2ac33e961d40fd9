import { verifies, WITH_TEST_ISSUER } from "../../reference/http/verifier.js";
import { onHttp } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

export default cases({
  passes: { plant: verifies(), settings: WITH_TEST_ISSUER },
  fails: {
    "it is read": {
      plant: [
        onHttp(({ url, headers }, next) => {
          if (url.searchParams.has("access_token"))
            headers.authorization = `Bearer ${url.searchParams.get("access_token")}`;
          return next();
        }),
        verifies(),
      ],
      says: /access_token in the query/,
      settings: WITH_TEST_ISSUER,
    },
  },
});
