import { Failure, review } from "../../harness/api.js";
import { REVISION_SPOKEN } from "../../reports/report.js";
import { eraOf, LEGACY, MODERN } from "../../schemas/revisions.js";

export default review({
  id: REVISION_SPOKEN,
  title: "The server speaks a revision that --spec names",
  fix: "Implement this revision, or leave it out of --spec: the specification lets a server choose its revisions.",
  needs: { named: true },
  clauses: [
    { ...LEGACY, level: "MUST", at: "basic/lifecycle#version-negotiation" },
    { ...MODERN, level: "MUST", at: "basic/versioning#protocol-version-negotiation" },
  ],
  check({ survey, revision }) {
    if (survey.accepted.has(revision)) return;
    const { supported, unsupported } = survey.discovery;
    const handshake = survey.handshakes.find(({ asked }) => asked === revision);
    const answer = eraOf(revision) === "modern" ? (supported ?? unsupported) : handshake?.answer;
    const instead = survey.revisions.length > 0 ? ` It does speak ${survey.revisions.join(", ")}.` : "";
    throw new Failure(
      `The server does not speak ${revision}, which --spec asks for.${instead}`,
      ...(answer ? [answer] : []),
    );
  },
});
