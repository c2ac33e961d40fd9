import { Failure, review } from "../../harness/api.js";
import { LEGACY, MODERN } from "../../schemas/revisions.js";
import { describeAnswer } from "../shared/negotiation.js";

export default review({
  id: "capabilities/unknown-accepted",
  title: "The server opens for a client with capabilities that it does not know",
  fix: "Ignore unknown fields in the client's capabilities, at any depth. Real hosts declare extensions and newer features.",
  clauses: [
    { ...LEGACY, level: "COMPAT", at: "basic/lifecycle#capability-negotiation" },
    { ...MODERN, level: "COMPAT", at: "basic/versioning#extension-negotiation" },
  ],
  check({ survey, revision }) {
    const answer = survey.refusedHostCapabilities.get(revision);
    if (!answer) return;
    throw new Failure(
      `${answer.request.method} with a real host's capabilities got ${describeAnswer(answer)}, but worked with none.`,
      answer,
    );
  },
});
