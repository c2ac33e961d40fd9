import { Blocked, IMPOSSIBLE_VERSION, META, probe, type Answer } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { tryFaulty } from "../shared/modern.js";
import { methodsFor, modernRequests } from "../traffic/methods.js";
import { firstVersionAnswer, versionRefusalFault } from "../shared/negotiation.js";

export default probe({
  id: "meta/version-per-request",
  title: "The version is checked on every request, not only the first",
  fix: "Check the version in _meta for each request, and refuse an unsupported one with -32022. A connection has no version of its own.",
  needs: { turn: "harmful" },
  failsOnSilence: true,
  uses: { modernRequests },
  clauses: [{ ...MODERN, level: "MUST", at: "basic/versioning#protocol-version-negotiation" }],
  async check(context) {
    const { client, revision, modernRequests: requests, fail } = context;
    const { future } = IMPOSSIBLE_VERSION;
    const answers: Answer[] = [];
    // Some SDKs check versions until the first request that is no discovery, so the evidence needs one.
    const [, served] = requests;
    const valid =
      (served && client.connection.replyIfAny(served.usual.request)) ??
      (await client.request(served?.method ?? client.harmlessMethod, served?.params));
    for (const { method, params } of methodsFor("version", requests, context)) {
      if (client.connection.endedBecause) break;
      answers.push(
        await tryFaulty(
          client,
          method,
          { ...params, _meta: { [META.protocolVersion]: future } },
          "an unsupported version",
        ),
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
