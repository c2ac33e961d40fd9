import { describeReply, Failure, probe, Skip } from "../../harness/api.js";
import { isWebUri } from "../traffic/missing-resource.js";
import { noneRouted } from "../shared/routing.js";
import { resourceReads } from "../traffic/samples.js";

export default probe({
  id: "resources/read-served",
  title: "A server that lists resources serves resources/read",
  fix: "Add a handler for resources/read.",
  needs: { capability: "resources", read: true },
  uses: { resourceReads },
  clauses: [{ level: "COMPAT", at: "server/resources#reading-resources" }],
  check({ resourceReads }) {
    const samples = resourceReads.filter(({ item }) => !isWebUri(item.uri));
    const [first] = samples;
    if (!first) throw new Skip("no resource was read");
    if (!noneRouted(samples)) return;
    throw new Failure(`Resources are listed, but resources/read got ${describeReply(first.reply)}.`, first.reply);
  },
});
