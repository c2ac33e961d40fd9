import { errorIn, Failure, review, Skip } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { describeAnswer } from "../shared/negotiation.js";

export default review({
  id: "discover/initialize-refusal",
  title: "A modern-only server names its versions when it refuses initialize",
  fix: "Put the supported versions in the error's message. It is all that the user of a legacy client gets to see.",
  clauses: [
    { ...MODERN, level: "SHOULD", at: "basic/versioning#backward-compatibility-with-initialization-based-versions" },
  ],
  check({ survey, revision }) {
    if (survey.era !== "modern") throw new Skip("the server also speaks a legacy revision");
    const refusals = survey.handshakes.map(({ answer }) => answer).filter(errorIn);
    if (refusals.length === 0) throw new Skip("initialize got no error");
    const mute = refusals.find((answer) => !JSON.stringify(errorIn(answer)).includes(revision));
    if (mute) throw new Failure(`initialize got ${describeAnswer(mute)}, which does not name ${revision}.`, mute);
  },
});
