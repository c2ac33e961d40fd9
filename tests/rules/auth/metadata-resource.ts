import { oauth, SIGNED_IN, withMetadata } from "../../reference/http/oauth.js";
import { cases } from "../../support/cases.js";

export default cases({
  passes: { plant: oauth(), settings: SIGNED_IN },
  legal: {
    "the public URL": {
      unjudged: "the metadata names another origin, which may be the server's public one",
      plant: withMetadata({ resource: "https://mcp.example/v1" }),
      settings: SIGNED_IN,
    },
    "a closing slash": { plant: withMetadata((origin) => ({ resource: `${origin}/mcp/` })), settings: SIGNED_IN },
  },
  fails: {
    missing: { plant: withMetadata({ resource: undefined }), says: /is nothing/, settings: SIGNED_IN },
    "no scheme": {
      plant: withMetadata({ resource: "mcp.example/mcp" }),
      says: /not an absolute URL/,
      settings: SIGNED_IN,
    },
    "a fragment": {
      plant: withMetadata((origin) => ({ resource: `${origin}/mcp#a` })),
      says: /fragment/,
      settings: SIGNED_IN,
    },
    "another path": {
      plant: withMetadata((origin) => ({ resource: `${origin}/mc` })),
      says: /does not cover/,
      settings: SIGNED_IN,
    },
  },
});
