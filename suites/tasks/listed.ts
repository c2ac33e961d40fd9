import { Blocked, LIMITS, Missed, probe, Skip } from "../../harness/api.js";
import { soundResult } from "../../schemas/sound.js";
import { cancelledTask } from "./support/more-tasks.js";
import { taskRuns } from "./support/task-runs.js";
import { askAbout, core, NO_TASKS } from "./support/tasks.js";

export default probe({
  id: "tasks/listed",
  title: "tasks/list holds every task that tasks/get gives",
  fix: "List ended tasks too for as long as they can be fetched, and give a nextCursor while more remain.",

  needs: { capability: "tasks.list", call: true },
  uses: { tasks: taskRuns, cancel: () => cancelledTask },
  clauses: [core("MUST", "task-listing")],
  async check({ client, tasks, cancel, fail }) {
    const { runs } = tasks;
    if (runs.length === 0) throw new Skip(NO_TASKS);
    // What keeps a task from being cancelled is tasks/cancel's business.
    const started = [...runs, ...[await cancel().catch(() => [])].flat()];
    const missing = new Map<unknown, (typeof started)[number]>(started.map((task) => [task.taskId, task]));
    for (let pages = 0, params = {}; pages < LIMITS.pages; pages++) {
      const page = await client.request("tasks/list", params);
      const { tasks: listed, nextCursor } = soundResult(client.protocol, "tasks/list", page.result ?? {});
      if (!listed) throw new Blocked("tasks/list gave no list");
      for (const { taskId } of listed) missing.delete(taskId);
      if (missing.size === 0) return;
      params = { cursor: nextCursor };
      if (nextCursor !== undefined) continue;
      for (const { subject, taskId } of missing.values()) {
        const found = await askAbout(client, "tasks/get", taskId);
        if (found.result)
          fail(subject, `tasks/get gives the task of ${subject}, but tasks/list leaves it out.`, found, page);
      }
      return;
    }
    throw new Missed("tasks/list has too many pages");
  },
});
