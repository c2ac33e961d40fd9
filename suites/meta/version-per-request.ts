import { Blocked, dayBefore, IMPOSSIBLE_VERSION, META, probe, resultIn, type Answer } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { tryFaulty } from "../shared/modern.js";
import { methodsFor, modernRequests, refusableRequests } from "../traffic/methods.js";
import { firstVersionAnswer, versionRefusalFault } from "../shared/negotiation.js";

export default probe({
  id: "meta/version-per-request",
  title: "The version is checked on every request, not only the first",
  fix: "Check the version in _meta for each request, and refuse an unsupported one with -32022. A connection has no version of its own.",
  needs: { turn: "harmful" },
  failsOnSilence: true,
  uses: { modernRequests, refusableRequests },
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
    for (const { method, params } of methodsFor("version", context.refusableRequests, context)) {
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
    const past = dayBefore(revision);
    const nearMiss = client.connection.endedBecause
      ? undefined
      : await tryFaulty(
          client,
          client.harmlessMethod,
          { _meta: { [META.protocolVersion]: past } },
          "an unsupported version",
        );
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
      // A dual-era server may take an earlier date for legacy traffic, so only a modern result tells.
      const checksFuture = answers.every((answer) => !versionRefusalFault(answer, revision));
      if (checksFuture && nearMiss && resultIn(nearMiss)?.resultType)
        fail(
          "an earlier date",
          `${nearMiss.request.method} for version ${past}, which does not exist, got a result.`,
          nearMiss,
        );
    };
  },
});
