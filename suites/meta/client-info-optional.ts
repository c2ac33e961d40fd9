import { expectResult, META, Missed, probe } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { workingMethods } from "../shared/modern.js";

export default probe({
  id: "meta/client-info-optional",
  title: "A request without clientInfo is served",
  fix: "Treat clientInfo in _meta as optional: only protocolVersion and clientCapabilities are required.",
  failsOnSilence: true,
  clauses: [{ ...MODERN, level: "MUST", at: "schema#requestmetaobject" }],
  async check({ client }) {
    for (const method of await workingMethods(client)) {
      const reply = await client.request(method, { _meta: { [META.clientInfo]: undefined } });
      if (!reply.error) continue;
      // A server that now refuses the complete request too has some other trouble.
      if ((await client.request(method)).error) throw new Missed(`${method} fails with clientInfo too`);
      expectResult(`${method} without ${META.clientInfo}`, reply);
    }
  },
});
