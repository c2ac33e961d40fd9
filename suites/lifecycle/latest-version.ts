import { legacyRevision, review, Skip } from "../../harness/api.js";
import { LEGACY } from "../../schemas/revisions.js";

export default review({
  id: "lifecycle/latest-version",
  title: "A counter-offer names the server's latest version",
  fix: "When the requested version is not supported, answer with the newest one that is.",
  clauses: [{ ...LEGACY, level: "SHOULD", at: "basic/lifecycle#version-negotiation" }],
  check({ survey, fail }) {
    // A dual-era server may name either era's latest, since only a legacy revision is of use to this client.
    const latest = survey.revisions.findLast(legacyRevision);
    const offers = survey.handshakes.filter(({ asked, offered }) => offered !== undefined && offered !== asked);
    if (!latest || offers.length === 0) throw new Skip("the server made no counter-offer");
    for (const { asked, offered, answer } of offers) {
      const older = survey.revisions.find((revision) => revision === offered && revision < latest);
      if (older) fail(older, `Asked for ${asked}, the server offered ${older}, although it speaks ${latest}.`, answer);
    }
  },
});
