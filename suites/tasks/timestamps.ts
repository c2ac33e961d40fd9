import { allTraffic, monitor, quote } from "../../harness/api.js";
import { DATE_TIME } from "../shared/iso-time.js";
import { taskRuns } from "./support/task-runs.js";
import { core, extension, NO_TASKS, watchTasks } from "./support/tasks.js";

export default monitor({
  id: "tasks/timestamps",
  title: "A task's timestamps are in ISO 8601 format",
  fix: "Write createdAt and lastUpdatedAt as in 2025-11-25T10:30:00Z.",
  idle: NO_TASKS,
  uses: { allTraffic, taskRuns },
  clauses: [core("MUST", "ttl-and-resource-management"), { ...extension("MUST", "tasks"), basis: "schema" }],
  watch: ({ revision, pass, fail }) =>
    watchTasks(revision, (task, message) => {
      for (const field of ["createdAt", "lastUpdatedAt"] as const) {
        const value = task[field];
        if (value === undefined) continue;
        // The page names ISO 8601 and links to RFC 3339, so what either allows will do.
        if (DATE_TIME.test(value)) pass();
        else fail(field, `A task's ${field} is ${quote(value)}, which is no ISO 8601 timestamp.`, message);
      }
    }),
});
