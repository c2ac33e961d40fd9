import { allTraffic, declares, monitor } from "../../harness/api.js";
import { blocksOf } from "../shared/content.js";
import { watchOutputs } from "../shared/tool-results.js";

export default monitor({
  id: "calls/resources-declared",
  title: "A server whose tools embed resources declares resources",
  fix: "Declare and serve the resources capability, or return the data as a text or image block.",
  needs: { capability: "tools", call: true },
  idle: "no tool result embedded a resource",
  uses: { allTraffic },
  clauses: [{ since: "2025-06-18", level: "SHOULD", at: "server/tools#embedded-resources" }],
  watch: ({ protocol, capabilities, pass, fail }) =>
    watchOutputs(({ reply, subject }) => {
      if (!blocksOf(protocol, reply).some(({ type }) => type === "resource")) return;
      if (declares(capabilities.server, "resources")) pass();
      else fail("", `The ${subject} embeds a resource, but the server does not declare resources.`, reply);
    }),
});
