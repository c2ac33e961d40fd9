import { MODERN } from "../../../schemas/revisions.js";
import { editMessage } from "../../reference/index.js";
import { editTaskReply, withTasks } from "../../reference/tasks.js";
import { cases } from "../../support/cases.js";

const settings = { callReadOnly: true };
const error = { code: -32603, message: "No database" };
const onPoll = (edit, manner?) => ({ plant: editTaskReply("tasks/get", edit, manner), settings });
const onCreation = (edit) => ({
  plant: editTaskReply("tools/call", (result) => result.resultType === "task" && edit(result)),
  settings,
});
const onAck = (method) => ({
  plant: editTaskReply(method, (result) => result.resultType && (result.status = "working")),
  settings,
});

export default cases({
  passes: { plant: withTasks({ error }), settings },
  legal: {
    "a tool's own error": { plant: withTasks({ result: { content: [], isError: true } }), settings },
    "an empty result beside the error": onPoll((task) => task.error && (task.result = {}), { error }),
  },
  fails: {
    "no lifetime": { ...onPoll((task) => delete task.ttlMs), says: /ttlMs is missing/ },
    "a status of its own": {
      ...onPoll((task) => task.ttlMs && task.status === "working" && (task.status = "running")),
      says: /status must be/,
    },
    "completed without a result": { ...onPoll((task) => delete task.result), says: /result is missing/ },
    "failed without an error": { ...onPoll((task) => delete task.error, { error }), says: /error is missing/ },
    "waiting without a request": {
      ...onPoll((task) => task.ttlMs && task.status === "working" && (task.status = "input_required")),
      says: /inputRequests is missing/,
    },
    "failed for a tool's own error": {
      ...onPoll((task) => task.result && (task.status = "failed"), { result: { content: [], isError: true } }),
      says: /"failed" beside a result/,
    },
    "a task that calls itself complete": {
      ...onCreation((result) => (result.resultType = "complete")),
      says: /is a task, but its resultType/,
      also: { "tools/call-shape": MODERN },
    },
    "a task inside a field": {
      ...onCreation((result) => {
        result.task = { taskId: result.taskId };
        delete result.taskId;
      }),
      says: /inside a field/,
    },
    "the task in answer to a cancellation": { ...onAck("tasks/cancel"), says: /must be empty/ },
    "the task in answer to an update": { ...onAck("tasks/update"), says: /must be empty/ },
    "a notification with the id alone": {
      plant: [
        withTasks(),
        editMessage(({ method, params }) => void (method === "notifications/tasks" && delete Object(params).status)),
      ],
      settings,
      says: /notifications\/tasks gave, status is missing/,
    },
  },
});
