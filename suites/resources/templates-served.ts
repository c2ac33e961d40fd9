import { Blocked, describeReply, Failure, probe } from "../../harness/api.js";
import { isUnrouted } from "../shared/served.js";

export default probe({
  id: "resources/templates-served",
  title: "A server that declares resources serves resources/templates/list",
  fix: "Add a handler for resources/templates/list. With no templates, answer with an empty resourceTemplates array.",
  needs: { capability: "resources" },
  // No revision demands it, but no capability tells a client not to ask.
  clauses: [{ level: "COMPAT", at: "server/resources#resource-templates" }],
  async check({ client }) {
    const [reply] = (await client.list("resourceTemplates")).pages;
    if (!reply || !isUnrouted(reply)) return;
    if ((await client.list("resources")).pages.every(isUnrouted)) {
      throw new Blocked("resources are not served: see resources/list-served");
    }
    throw new Failure(`Resources are declared, but resources/templates/list got ${describeReply(reply)}.`, reply);
  },
});
