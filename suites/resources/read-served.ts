import { describeReply } from "../../harness/expect.js";
import { Failure, Skip } from "../../harness/outcomes.js";
import { probe } from "../../harness/rule.js";
import { sampleResources } from "../../harness/samples.js";
import { isWebUri } from "../shared/missing-resource.js";
import { noneRouted } from "../shared/routing.js";

export default probe({
  id: "resources/read-served",
  title: "A server that lists resources serves resources/read",
  fix: "Add a handler for resources/read.",
  needs: { capability: "resources", read: true },
  clauses: [{ level: "COMPAT", at: "server/resources#reading-resources" }],
  async check({ client }) {
    const samples = (await sampleResources(client)).filter(({ item }) => !isWebUri(item.uri));
    const [first] = samples;
    if (!first) throw new Skip("no resource was read");
    if (!noneRouted(samples)) return;
    throw new Failure(`Resources are listed, but resources/read got ${describeReply(first.reply)}.`, first.reply);
  },
});
