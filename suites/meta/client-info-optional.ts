import { expectResult, META, Missed, probe } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { methodsFor, modernRequests } from "../traffic/methods.js";

export default probe({
  id: "meta/client-info-optional",
  title: "A request without clientInfo is served",
  fix: "Treat clientInfo in _meta as optional: only protocolVersion and clientCapabilities are required.",
  failsOnSilence: true,
  uses: { modernRequests },
  clauses: [{ ...MODERN, level: "MUST", at: "schema#requestmetaobject" }],
  async check(context) {
    const { client } = context;
    for (const { method, params } of methodsFor("clientInfo", context.modernRequests, context)) {
      const reply = await client.request(method, { ...params, _meta: { [META.clientInfo]: undefined } });
      if (!reply.error) continue;
      // A server that now refuses the complete request too has some other trouble.
      if ((await client.request(method, params)).error) throw new Missed(`${method} fails with clientInfo too`);
      expectResult(`${method} without ${META.clientInfo}`, reply);
    }
  },
});
