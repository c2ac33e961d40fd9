import { answered, Blocked, describeReply, ERROR, probe, readList, Skip, subjectOf } from "../../harness/api.js";
import { eraOf } from "../../schemas/revisions.js";
import { isWebUri, saysMissing } from "../traffic/missing-resource.js";
import { noneRouted } from "../shared/routing.js";
import { resourceReads } from "../traffic/samples.js";
import { uriFault } from "../shared/uri.js";

export default probe({
  id: "resources/listed-readable",
  title: "A listed resource is found when it is read",
  fix: "Look a resource up by exactly the URI that is listed, or take it off the list.",
  needs: { capability: "resources", read: true },
  uses: { resourceReads },
  clauses: [{ level: "COMPAT", at: "server/resources#reading-resources" }],
  async check({ client, revision, fail, resourceReads }) {
    const served = resourceReads.filter(({ item }) => !isWebUri(item.uri));
    if (noneRouted(served)) throw new Blocked("resources/read is not routed: see resources/read-served");
    const samples = served.filter(({ item }) => !uriFault(item.uri));
    if (samples.length === 0) throw new Skip("no resource was read");

    const code = eraOf(revision) === "modern" ? ERROR.invalidParams : ERROR.resourceNotFound;
    const missing = samples.filter(
      ({ item, reply: { error } }) => error && (error.code === code || saysMissing(error, item.uri)),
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
