import { answered, review, Skip, Unanswered } from "../../harness/api.js";
import { eraOf, LEGACY, MODERN } from "../../schemas/revisions.js";

export default review({
  id: "lifecycle/initialize-answered",
  title: "initialize gets an answer, whichever version it asks for",
  fix: "Answer an unknown version with one that the server supports, and keep running. A server with no legacy revision answers with an error.",
  clauses: [
    { ...LEGACY, level: "MUST", at: "basic/lifecycle#version-negotiation" },
    { ...MODERN, level: "MUST", at: "basic/index#messages" },
  ],
  check({ survey, revision, fail }) {
    if (eraOf(revision) === "modern" && survey.era !== "modern")
      throw new Skip("the server also speaks a legacy revision");
    for (const { asked, answer } of survey.handshakes) {
      if (answer instanceof Unanswered)
        fail(answered(asked, answer), `Asked to initialize with ${asked}, the server ${answer.what}.`, answer);
    }
  },
});
