import { allTraffic, monitor } from "../../harness/api.js";
import { inOrder, utilityClauses, watchProgress } from "../shared/progress.js";
import { taskRuns } from "../tasks/support/task-runs.js";

export default monitor({
  id: "progress/stops",
  title: "Progress stops with the response, or with the end of the task",
  fix: "Wait until the last progress notification is written, and stop any timer, before you respond.",
  idle: "the server sent no progress",
  uses: { allTraffic, taskRuns },
  clauses: utilityClauses("MUST", "progress#implementation-notes"),
  watch: ({ pass, fail }) =>
    watchProgress((message, { request, subject, end }) => {
      if (!end) return pass();
      const when = end.kind === "reply" && end.request === request ? "its response" : "its task had ended";
      if (inOrder(end, message)) fail(subject, `The server sent progress for ${subject} after ${when}.`, end, message);
    }),
});
