import { allTraffic, monitor } from "../../harness/api.js";
import { inOrder, utilityClauses, watchProgress } from "../shared/progress.js";
import { taskRuns } from "../tasks/support/task-runs.js";

export default monitor({
  id: "progress/stops",
  title: "Progress stops with the response, or with the end of the task",
  fix: "Wait until the last progress notification is written, and stop any timer, before you respond. Keep no token for a later call.",
  idle: "the server sent no progress",
  uses: { allTraffic, taskRuns },
  clauses: utilityClauses("MUST", "progress#implementation-notes"),
  watch: ({ pass, fail }) =>
    watchProgress((message, { request, subject, end }) => {
      if (!end) return pass();
      const when = end.kind === "reply" && end.request === request ? "its response" : "its task had ended";
      const { http, place } = message.frame;
      // What serves a request that was sent after the end cannot have overtaken it.
      const later = (http ? [http.carries ?? []].flat() : (place?.prompts ?? [])).filter(
        (sent) => (sent.place?.order ?? 0) > (end.frame.place?.order ?? Infinity),
      );
      if (inOrder(end, message) || later.length > 0)
        fail(subject, `The server sent progress for ${subject} after ${when}.`, end, ...later.slice(-1), message);
    }),
});
