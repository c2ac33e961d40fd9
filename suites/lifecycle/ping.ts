import { expectResult, Failure, probe, quote } from "../../harness/api.js";
import { LEGACY } from "../../schemas/revisions.js";
import { usualReply } from "../traffic/mishap.js";

/** What any result may carry. A dual-era server may put `resultType` on its legacy results too. */
const NO_CONTENT = new Set(["_meta", "resultType"]);

export default probe({
  id: "lifecycle/ping",
  title: "ping gets an empty result",
  fix: 'Answer ping with "result": {}. It needs no capability.',
  failsOnSilence: true,
  uses: { usual: () => usualReply },
  clauses: [{ ...LEGACY, level: "MUST", at: "basic/utilities/ping#behavior-requirements" }],
  async check({ client, usual }) {
    const reply = await (client.harmlessMethod === "ping" ? usual() : client.request("ping"));
    if (reply.error && (await client.request("ping", {})).result && (await client.request("ping")).error)
      expectResult("Without params, which are optional, ping", reply);
    const content = Object.keys(expectResult("ping", reply)).filter((key) => !NO_CONTENT.has(key));
    if (content.length > 0) throw new Failure(`The ping result is not empty: it has ${quote(content)}.`, reply);
  },
});
