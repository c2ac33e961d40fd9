import { oauth, SIGNED_IN, withMetadata } from "../../reference/http/oauth.js";
import { cases } from "../../support/cases.js";

const settings = { ...SIGNED_IN, rule: "auth" };

export default cases({
  passes: { plant: oauth(), settings },
  legal: {
    "the origin, at the root location": {
      plant: oauth({
        challenge: () => 'Bearer scope="read"',
        documents: (origin) => ({
          "/.well-known/oauth-protected-resource": {
            resource: origin,
            authorization_servers: ["https://login.example"],
          },
        }),
      }),
      settings: { ...settings, spec: ["2025-11-25"] },
    },
  },
  fails: { "the origin": { plant: withMetadata((origin) => ({ resource: origin })), says: /a parent of/, settings } },
});
