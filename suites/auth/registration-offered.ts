import { dig, review, webUrl } from "../../harness/api.js";
import { OVER_HTTP, serverMetadataOf } from "./support/oauth.js";

/** It only reads the metadata: registering a client would change the server's state. */
export default review({
  id: "auth/registration-offered",
  title: "The server offers dynamic client registration",
  fix: "Implement RFC 7591, and name its URL as registration_endpoint in the authorization server metadata.",
  needs: OVER_HTTP,
  clauses: [
    {
      since: "2025-03-26",
      until: "2025-03-26",
      level: "SHOULD",
      at: "basic/authorization#dynamic-client-registration",
    },
  ],
  check({ survey, revision, fail }) {
    for (const { response } of serverMetadataOf(survey, revision)) {
      if (webUrl(dig(response.json, "registration_endpoint"))) continue;
      fail("", "The authorization server metadata names no registration_endpoint.", response);
    }
  },
});
