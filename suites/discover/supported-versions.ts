import { allTraffic, monitor, quote } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { isModernRequest } from "../shared/modern.js";

export default monitor({
  id: "discover/supported-versions",
  title: "supportedVersions holds the version that the server serves",
  fix: "List every modern version that the server accepts. Clients choose only from this list.",
  idle: "server/discover listed no versions",
  uses: { allTraffic },
  clauses: [{ ...MODERN, level: "MUST", at: "schema#discoverresult" }],
  watch: ({ revision, pass, fail }) => ({
    result(reply) {
      if (reply.request.method !== "server/discover" || !isModernRequest(reply.request, revision)) return;
      const versions = reply.result.supportedVersions;
      if (!Array.isArray(versions) || versions.some((version) => typeof version !== "string")) return;
      pass();
      if (versions.includes(revision)) return;
      fail("", `The server serves ${revision}, but supportedVersions is ${quote(versions)}.`, reply);
    },
  }),
});
