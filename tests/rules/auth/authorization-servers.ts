import { oauth, SIGNED_IN, withMetadata } from "../../reference/http/oauth.js";
import { cases } from "../../support/cases.js";

export default cases({
  passes: { plant: oauth(), settings: SIGNED_IN },
  fails: {
    missing: { plant: withMetadata({ authorization_servers: undefined }), says: /is nothing/, settings: SIGNED_IN },
    empty: { plant: withMetadata({ authorization_servers: [] }), says: /at least one/, settings: SIGNED_IN },
    "a string": {
      plant: withMetadata({ authorization_servers: "https://login.example" }),
      says: /not an array/,
      settings: SIGNED_IN,
    },
    objects: {
      plant: withMetadata({ authorization_servers: [{ issuer: "https://login.example" }] }),
      says: /not an issuer URL/,
      settings: SIGNED_IN,
    },
  },
});
