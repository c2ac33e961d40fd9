import { allTraffic, isObject, monitor, quote, withoutContent } from "../../harness/api.js";
import { taskRuns } from "./support/task-runs.js";
import { createdIn, EXTENSION_CLAUSE, isTerminal, NO_TASKS } from "./support/tasks.js";

type Expected = readonly [field: string, wanted: string, fits: (value: unknown) => boolean];

const isString = (value: unknown): boolean => typeof value === "string";
const FIELDS: Expected[] = [
  ["taskId", "a string", isString],
  ["status", "a task status", (value) => isTerminal(value) || value === "working" || value === "input_required"],
  ["statusMessage", "a string", (value) => value === undefined || isString(value)],
  ["createdAt", "a string", isString],
  ["lastUpdatedAt", "a string", isString],
  ["ttlMs", "a number or null", (value) => value === null || typeof value === "number"],
  ["pollIntervalMs", "a number", (value) => value === undefined || typeof value === "number"],
];
const PAYLOADS = new Map<unknown, string>([
  ["completed", "result"],
  ["failed", "error"],
  ["input_required", "inputRequests"],
]);

export default monitor({
  id: "tasks/extension-shape",
  title: "A task of the extension has the fields that its status calls for",
  fix: "Correct the named field. The task's fields stand directly in the result, and tasks/get adds result, error or inputRequests.",

  idle: NO_TASKS,
  uses: { allTraffic, taskRuns },
  clauses: [EXTENSION_CLAUSE],
  watch: ({ pass, fail }) => ({
    result(reply) {
      const { method } = reply.request;
      const task = method === "tasks/get" ? reply.result : createdIn(reply);
      if (!task) return;
      pass();
      const payload = method === "tasks/get" ? PAYLOADS.get(task.status) : undefined;
      const expected: Expected[] = payload ? [...FIELDS, [payload, "an object", isObject]] : FIELDS;
      for (const [field, wanted, fits] of expected)
        if (!fits(task[field]))
          fail(
            `${method} ${field}`,
            `In the task that ${method} gave, ${field} is ${withoutContent(quote(task[field]), true, ["result", field])} instead of ${wanted}.`,
            reply,
          );
    },
  }),
});
