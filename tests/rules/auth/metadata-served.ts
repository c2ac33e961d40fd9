import { challenging, oauth, PROTECTED, SIGNED_IN, serves, withMetadata } from "../../reference/http/oauth.js";
import { cases } from "../../support/cases.js";

export default cases({
  passes: { plant: oauth(), settings: SIGNED_IN },
  legal: {
    "metadata on another origin": {
      unjudged: "the resource metadata is on another origin, which is not contacted",
      plant: challenging(
        (url) => `Bearer scope="read", resource_metadata="${url.replace("127.0.0.1", "localhost")}/public"`,
      ),
      settings: SIGNED_IN,
    },
  },
  fails: {
    "404": { plant: [serves(PROTECTED, 404, "Not found"), oauth()], says: /HTTP 404/, settings: SIGNED_IN },
    "behind the token check": { plant: [serves(PROTECTED, 401, ""), oauth()], says: /HTTP 401/, settings: SIGNED_IN },
    "a page": { plant: [serves(PROTECTED, 200, "<html>"), oauth()], says: /not a JSON object/, settings: SIGNED_IN },
    "the wrong type": {
      plant: withMetadata({}, { mediaType: "text/plain" }),
      says: /not application.json/,
      settings: SIGNED_IN,
    },
    "a relative URL": {
      plant: challenging(() => `Bearer scope="read", resource_metadata="${PROTECTED}"`),
      says: /not an absolute URL/,
      settings: SIGNED_IN,
    },
  },
});
