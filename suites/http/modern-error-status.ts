import { allTraffic, ERROR, methodOf, monitor, narrowed, versionIn } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { STREAMABLE } from "../shared/http.js";

const BAD_REQUEST = new Set<unknown>([ERROR.missingCapability, ERROR.unsupportedVersion]);

export default monitor({
  id: "http/modern-error-status",
  title: "Errors -32021 and -32022 come with HTTP 400",
  fix: "Send these errors with the status 400, before opening a stream. Clients go by it to tell a modern server from a legacy one.",
  needs: { transports: STREAMABLE },
  idle: "the server sent neither error",
  uses: { allTraffic },
  clauses: [{ ...MODERN, level: "MUST", at: "basic/transports/streamable-http#protocol-version-header" }],
  watch: ({ pass, fail }) => ({
    message(reply) {
      const { http } = reply.frame;
      if (reply.kind !== "reply" || !http || !BAD_REQUEST.has(reply.error?.code)) return;
      // Once a notification has opened the stream, its status can no longer change.
      if (versionIn(reply.request.body) === undefined || http.frames.some(methodOf)) return;
      const error = `error ${reply.error?.code}`;
      if (http.status === 400) pass();
      else
        fail(
          narrowed(error, `HTTP ${http.status}`),
          `For ${reply.request.method}, ${error} came with HTTP ${http.status} instead of 400.`,
          reply,
        );
    },
  }),
});
