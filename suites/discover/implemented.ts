import { expectResult, probe } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";

export default probe({
  id: "discover/implemented",
  title: "server/discover gets a result",
  fix: "Answer server/discover, at any time, with supportedVersions and capabilities.",
  failsOnSilence: true,
  clauses: [{ ...MODERN, level: "MUST", at: "server/discover" }],
  async check({ client }) {
    const first = client.greeting.reply;
    expectResult("server/discover", first?.error ? first : await client.request("server/discover"));
  },
});
