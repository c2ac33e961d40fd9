import { Blocked, Failure, IMPOSSIBLE_VERSION, review } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { firstVersionAnswer, versionRefusalFault } from "../shared/negotiation.js";

export default review({
  id: "meta/unsupported-version",
  title: "A first request for an unsupported version gets error -32022",
  fix: 'Compare the version in _meta with those supported. Refuse any other with -32022 and "data": { "supported": […], "requested": "…" }.',
  clauses: [{ ...MODERN, level: "MUST", at: "basic/versioning#protocol-version-negotiation" }],
  check({ survey, revision }) {
    const unsupported = firstVersionAnswer(survey, revision);
    if (!unsupported) throw new Blocked("server/discover fails with a supported version too");
    const fault = versionRefusalFault(unsupported, revision);
    if (fault) throw new Failure(`A request for version ${IMPOSSIBLE_VERSION.future} got ${fault}.`, unsupported);
  },
});
