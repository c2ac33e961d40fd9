import { allTraffic, dig, isObject, monitor, type JsonObject, type Message } from "../../harness/api.js";
import { modelFaults } from "../shared/shape.js";
import { strayAnswer, taskListens } from "./support/more-tasks.js";
import { taskRuns } from "./support/task-runs.js";
import { extension, NO_TASKS, tasksIn } from "./support/tasks.js";

/** By status, the definition of what a task then holds. */
const PAYLOADS = new Map<unknown, string>([
  ["completed", "Completed"],
  ["failed", "Failed"],
  ["input_required", "InputRequired"],
]);

export default monitor({
  id: "tasks/extension-shape",
  title: "A task of the extension has the fields that its status calls for",
  fix: 'Correct the named field. A new task stands directly in a result with "resultType": "task". tasks/get adds result, error or inputRequests, and tasks/update and tasks/cancel give an empty result.',
  idle: NO_TASKS,
  uses: { allTraffic, taskRuns, taskListens, strayAnswer },
  clauses: [extension("MUST", "task-polling")],
  watch: ({ pass, fail }) => ({
    message(message) {
      const method =
        message.kind === "reply" ? message.request.method : message.kind === "notification" && message.method;
      const wrongForm = message.kind === "reply" && message.result && formFault(message.request.method, message.result);
      if (wrongForm) return fail(`${method} ${wrongForm.field}`, `The ${method} result ${wrongForm.text}.`, message);
      for (const task of method === "tasks/cancel" ? [] : tasksIn(message)) {
        pass();
        for (const { field, text } of faultsOf(task, message))
          fail(`${method} ${field}`, `In the task that ${method} gave, ${text}.`, message);
      }
      return undefined;
    },
  }),
});

/** What a server that still has the form of 2025-11-25 in mind gets wrong. */
function formFault(method: string, result: JsonObject): { field: string; text: string } | undefined {
  if (method === "tasks/cancel" || method === "tasks/update")
    return "taskId" in result || "status" in result
      ? { field: "result", text: "holds the task, and must be empty" }
      : undefined;
  if (method !== "tools/call" || "content" in result) return undefined;
  if (!("taskId" in result) && dig(result, "task", "taskId"))
    return { field: "task", text: "has its task inside a field, and not directly" };
  return "taskId" in result && result.resultType === "complete"
    ? { field: "resultType", text: 'is a task, but its resultType is "complete"' }
    : undefined;
}

function faultsOf(task: JsonObject, message: Message): { field: string; text: string }[] {
  const isSeed = message.kind === "reply" && message.request.method === "tools/call";
  const faults = modelFaults("tasks", "Task", task);
  const payload = PAYLOADS.get(task.status);
  if (isSeed || !payload) return faults;
  if (task.status === "failed" && isObject(task.result) && (task.result.isError || !task.error))
    return [
      ...faults,
      { field: "status", text: 'status is "failed" beside a result. A tool\'s own error makes it "completed"' },
    ];
  // A tool's output in the wrong form is still the user's data.
  const lacks = modelFaults("tasks", payload, task).map(({ field, text }) => ({
    field,
    text: text.replace(/, not ".*"$/s, ", not a string"),
  }));
  return [...faults, ...lacks];
}
