import { challenging, oauth, SIGNED_IN } from "../../reference/http/oauth.js";
import { cases } from "../../support/cases.js";

export default cases({
  passes: { plant: oauth(), settings: SIGNED_IN },
  fails: {
    "no header": {
      plant: challenging(() => undefined),
      says: /no WWW-Authenticate/,
      also: { "auth/metadata-discoverable": ["2025-06-18"] },
      settings: SIGNED_IN,
    },
    "another scheme": {
      plant: challenging(() => 'Basic realm="mcp"'),
      says: /Basic/,
      also: { "auth/metadata-discoverable": ["2025-06-18"] },
      settings: SIGNED_IN,
    },
  },
});
