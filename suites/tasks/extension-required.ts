import { answered, describeReply, dig, ERROR, probe, Skip, subjectOf } from "../../harness/api.js";
import { EXTENSIONS } from "../../schemas/extensions.js";
import { plainCalls } from "./support/more-tasks.js";
import { taskRuns } from "./support/task-runs.js";
import { extension, NO_TASKS } from "./support/tasks.js";

export default probe({
  id: "tasks/extension-required",
  title: "A tool that only runs as a task tells other clients which extension they lack",
  fix: `Run the tool without a task, or answer with error -32021 and data.requiredCapabilities.extensions["${EXTENSIONS.tasks.id}"].`,
  needs: { capability: "tools", call: true },
  uses: { plainCalls, tasks: taskRuns },
  clauses: [extension("MUST", "capability-negotiation")],
  check({ plainCalls, tasks, fail }) {
    if (plainCalls.length === 0) throw new Skip(NO_TASKS);
    // A task in answer to one is the finding of meta/result-type.
    for (const { call, last } of plainCalls) {
      const subject = subjectOf("tools", call.tool);
      const { error, result } = last;
      if (
        dig(error?.data, "requiredCapabilities", "extensions", EXTENSIONS.tasks.id) &&
        error?.code === ERROR.missingCapability
      )
        continue;
      const refusal = error ?? (result?.isError && result.content);
      // A call may fail for any reason, so only a refusal that gives this one counts, and not if its task says the same.
      const task = tasks.runs.find((run) => run.call === call)?.last.task;
      if (!asksForTasks(refusal) || asksForTasks(task?.error ?? task?.result?.content)) continue;
      const got = `${describeReply(last)} instead of error -32021 with the extension in its data`;
      fail(answered(subject, last), `Calling ${subject} without the tasks extension got ${got}.`, last);
    }
  },
});

function asksForTasks(said: unknown): boolean {
  return /\b(?:requires?|only as an?|without) (?:the |an? )?tasks?\b|tasks? (?:extension|support|capability)|modelcontextprotocol\/tasks/i.test(
    JSON.stringify(said ?? ""),
  );
}
