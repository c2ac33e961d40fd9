import { challenging, oauth, PROTECTED, SIGNED_IN, serves } from "../../reference/http/oauth.js";
import { speaks } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

export default cases({
  passes: { plant: oauth(), settings: SIGNED_IN },
  legal: {
    "only at the root, in later revisions": {
      plant: [
        speaks("2025-11-25", "2026-07-28"),
        oauth({
          challenge: () => 'Bearer scope="read"',
          documents: (origin) => ({
            "/.well-known/oauth-protected-resource": {
              resource: origin,
              authorization_servers: ["https://login.example"],
            },
          }),
        }),
      ],
      settings: SIGNED_IN,
    },
    "a static token behind a single-page site": {
      unjudged: "the server shows no sign of OAuth",
      plant: [
        serves("/.well-known/", 200, "<!doctype html>", { "content-type": "text/html" }),
        challenging(() => "Bearer"),
      ],
      settings: SIGNED_IN,
    },
    "a static token behind catch-all JSON": {
      unjudged: "the server shows no sign of OAuth",
      plant: [serves("/.well-known/", 200, { status: "ok" }), challenging(() => "Bearer")],
      settings: SIGNED_IN,
    },
  },
  fails: {
    "only well-known, where the header is required": {
      plant: challenging(() => 'Bearer scope="read"'),
      says: /names no resource_metadata/,
      under: ["2025-06-18"],
      settings: SIGNED_IN,
    },
    "neither way": {
      plant: [serves(PROTECTED, 404, "Not found"), challenging(() => 'Bearer scope="read"')],
      says: /no well-known location/,
      settings: SIGNED_IN,
    },
  },
});
