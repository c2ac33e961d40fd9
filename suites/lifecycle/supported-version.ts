import { errorIn, quote, resultIn, review, Unanswered, type Answer, type Survey } from "../../harness/api.js";
import { loadProtocol } from "../../schemas/protocol.js";
import { eraOf, isRevision, LEGACY, NEWEST_MODERN } from "../../schemas/revisions.js";
import { soundResult } from "../../schemas/sound.js";

/** It has no specification, but the official SDKs still accept it. */
const PRE_RELEASE = "2024-10-07";

export default review({
  id: "lifecycle/supported-version",
  title: "initialize answers with a version that the server supports",
  fix: "Keep a list of supported versions. Answer with the requested one if it is on the list, and otherwise with the newest on the list.",
  clauses: [{ ...LEGACY, level: "MUST", at: "basic/lifecycle#version-negotiation" }],
  check({ survey, fail }) {
    for (const { asked, offered, answer } of survey.handshakes) {
      if (offered === undefined) continue;
      const offer = `Asked for ${asked}, the server answered with ${quote(offered)}`;
      if (offered === asked) {
        if (!isRevision(asked)) fail(asked, `The server agreed to version ${asked}, which does not exist.`, answer);
      } else if (!mayExist(offered)) {
        fail(quote(offered), `${offer}, which is no protocol version.`, answer);
      } else if (listsInDiscovery(asked, survey)) {
        fail(`${asked} listed`, `${offer}, although server/discover lists ${asked} as supported.`, answer);
      } else {
        const refusal = refusalOf(offered, survey);
        if (refusal)
          fail(offered, `${offer}, but it refuses ${refusal.request.method} with that version.`, answer, refusal);
      }
    }
  },
});

/** A date after the newest known revision, or a draft's name, may be a version that the checker has yet to learn. */
function mayExist(version: string): boolean {
  if (isRevision(version) || version === PRE_RELEASE || /^DRAFT-\d{4}-v\d+$/.test(version)) return true;
  return /^\d{4}-\d\d-\d\d$/.test(version) && version > NEWEST_MODERN;
}

/** It may list 2024-11-05 for the sake of another endpoint, since that revision has another HTTP transport. */
function listsInDiscovery(version: string, { discovery }: Survey): boolean {
  const result = resultIn(discovery.supported);
  const listed = result && soundResult(loadProtocol(NEWEST_MODERN), "server/discover", result).supportedVersions;
  return version !== "2024-11-05" && listed?.includes(version) === true;
}

function refusalOf(version: string, { accepted, discovery, handshakes }: Survey): Answer | undefined {
  if (!isRevision(version) || accepted.has(version)) return undefined;
  if (eraOf(version) === "modern") return errorIn(discovery.supported) && discovery.supported;
  return handshakes.find(({ asked, answer }) => asked === version && !(answer instanceof Unanswered))?.answer;
}
