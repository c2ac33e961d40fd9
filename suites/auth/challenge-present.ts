import { challengesIn, narrowed, quote, review } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { OVER_HTTP, refusalsOf } from "./support/oauth.js";

export default review({
  id: "auth/challenge-present",
  title: "A 401 carries a Bearer challenge",
  fix: 'Send `WWW-Authenticate: Bearer resource_metadata="<URL>"` with every 401.',
  needs: OVER_HTTP,
  clauses: [
    // OAuth requires the header, while these revisions let a server do without. In 2025-06-18 it is auth/metadata-discoverable.
    {
      since: "2025-03-26",
      until: "2025-03-26",
      level: "SHOULD",
      at: "basic/authorization#token-handling",
      basis: "conflicting-texts",
    },
    {
      since: "2025-11-25",
      until: "2025-11-25",
      level: "SHOULD",
      at: "basic/authorization#token-handling",
      basis: "conflicting-texts",
    },
    { ...MODERN, level: "SHOULD", at: "basic/authorization/index#token-handling", basis: "conflicting-texts" },
  ],
  check({ survey, fail }) {
    for (const refusal of refusalsOf(survey)) {
      const { challenges, fault } = challengesIn(refusal);
      if (fault || challenges.some(({ scheme, params }) => /^(?:bearer|dpop)$/.test(scheme) && params.size > 0))
        continue;
      const header = refusal.headers["www-authenticate"];
      const has = header
        ? `the challenge ${quote(header)}, and no Bearer challenge with a parameter`
        : "no WWW-Authenticate header";
      fail(narrowed("", header ? "no Bearer challenge" : "no header"), `A 401 has ${has}.`, refusal);
    }
  },
});
