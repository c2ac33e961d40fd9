import { allTraffic, ERROR, monitor } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { STREAMABLE } from "../shared/http.js";
import { isModernRequest } from "../shared/modern.js";
import { unknownMethod } from "../traffic/unknown-method.js";

/** Some servers give -32601 for a missing item too, where the method itself is there. */
const ITEM_FIELDS = ["name", "uri", "ref", "taskId"];

export default monitor({
  id: "http/modern-unknown-method",
  title: "The error for an unknown method comes with HTTP 404",
  fix: "Send error -32601 with the status 404, and keep the JSON-RPC error as its body.",
  needs: { transports: STREAMABLE },
  idle: "no method got error -32601",
  uses: { allTraffic, unknownMethod },
  clauses: [{ ...MODERN, level: "MUST", at: "basic/transports/streamable-http#protocol-version-header" }],
  watch: ({ revision, pass, fail }) => ({
    message(reply) {
      if (reply.kind !== "reply" || reply.error?.code !== ERROR.methodNotFound) return;
      const { request, frame } = reply;
      if (!frame.http || !isModernRequest(request, revision) || ITEM_FIELDS.some((field) => field in request.params))
        return;
      if (frame.http.status === 404) pass();
      else fail("", `Error ${ERROR.methodNotFound} came with HTTP ${frame.http.status} instead of 404.`, reply);
    },
  }),
});
