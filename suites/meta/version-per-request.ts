import { Blocked, IMPOSSIBLE_VERSION, META, probe, type Answer } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { tryFaulty, workingMethods } from "../shared/modern.js";
import { firstVersionAnswer, versionRefusalFault } from "../shared/negotiation.js";

export default probe({
  id: "meta/version-per-request",
  title: "The version is checked on every request, not only the first",
  fix: "Check the version in _meta for each request, and refuse an unsupported one with -32022. A connection has no version of its own.",
  needs: { turn: "harmful" },
  failsOnSilence: true,
  clauses: [{ ...MODERN, level: "MUST", at: "basic/versioning#protocol-version-negotiation" }],
  async check({ client, revision, fail }) {
    const { future } = IMPOSSIBLE_VERSION;
    const answers: Answer[] = [];
    const methods = await workingMethods(client);
    // Some SDKs check versions until the first request that is no discovery, so the evidence needs one.
    const valid = await client.request(methods.at(-1) ?? client.harmlessMethod);
    for (const method of methods) {
      if (client.connection.endedBecause) break;
      answers.push(
        await tryFaulty(client, method, { _meta: { [META.protocolVersion]: future } }, "an unsupported version"),
      );
    }
    return (survey) => {
      const first = firstVersionAnswer(survey, revision);
      for (const answer of answers) {
        const fault = versionRefusalFault(answer, revision);
        if (!fault) continue;
        if (first && versionRefusalFault(first, revision)) {
          throw new Blocked("a first request is not refused properly either: see meta/unsupported-version");
        }
        fail(
          "",
          `After valid requests, ${answer.request.method} for version ${future} got ${fault}.`,
          valid.request,
          answer,
        );
      }
    };
  },
});
