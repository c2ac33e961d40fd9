import { describeReply, ERROR } from "../../harness/expect.js";
import { readList, subjectOf } from "../../harness/lists.js";
import { Blocked, Skip } from "../../harness/outcomes.js";
import { probe } from "../../harness/rule.js";
import { sampleResources } from "../../harness/samples.js";
import { answered } from "../../harness/subject.js";
import { eraOf } from "../../schemas/revisions.js";
import { isWebUri, saysMissing } from "../shared/missing-resource.js";
import { noneRouted } from "../shared/routing.js";
import { uriFault } from "../shared/uri.js";

export default probe({
  id: "resources/listed-readable",
  title: "A listed resource is found when it is read",
  fix: "Look a resource up by exactly the URI that is listed, or take it off the list.",
  needs: { capability: "resources", read: true },
  clauses: [{ level: "COMPAT", at: "server/resources#reading-resources" }],
  async check({ client, revision, fail }) {
    const served = (await sampleResources(client)).filter(({ item }) => !isWebUri(item.uri));
    if (noneRouted(served)) throw new Blocked("resources/read is not routed: see resources/read-served");
    const samples = served.filter(({ item }) => !uriFault(String(item.uri)));
    if (samples.length === 0) throw new Skip("no resource was read");

    const code = eraOf(revision) === "modern" ? ERROR.invalidParams : ERROR.resourceNotFound;
    const missing = samples.filter(
      ({ item, reply: { error } }) => error && (error.code === code || saysMissing(error, String(item.uri))),
    );
    if (missing.length === 0) return;
    // It may have gone since it was listed.
    const stillListed = new Set((await readList(client, "resources")).items.map(({ uri }) => uri));
    for (const { item, reply } of missing.filter((sample) => stillListed.has(sample.item.uri))) {
      const subject = subjectOf("resources", item);
      fail(answered(subject, reply), `The ${subject} is listed, but reading it got ${describeReply(reply)}.`, reply);
    }
  },
});
