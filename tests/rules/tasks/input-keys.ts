import { editTaskReply, question, withTasks } from "../../reference/tasks.js";
import { cases } from "../../support/cases.js";

const settings = { callReadOnly: true, timeoutMs: 10_000 };

/** Each task shows these on its first polls, whatever it is told. Nothing stands for a poll on which it works. */
function showing(...requests) {
  const polls = new Map();
  const plant = editTaskReply("tasks/get", (task) => {
    const count = polls.get(task.taskId) ?? 0;
    polls.set(task.taskId, count + 1);
    if (!task.ttlMs || count >= requests.length || task.status === "cancelled") return;
    const asked = requests[count];
    const request = question(asked);
    Object(request.params)._meta = { "com.example/poll": count };
    Object.assign(task, {
      status: asked ? "input_required" : "working",
      inputRequests: asked && { name: request },
      result: undefined,
    });
  });
  return { plant, settings };
}

export default cases({
  passes: { plant: withTasks({ inputRequests: { name: question("Who?") } }), settings },
  legal: { "a request that lingers after its answer": showing("Who?", "Who?") },
  fails: {
    "another question": { ...showing("Who?", "Where?"), says: /two different requests/ },
    "the same question later": { ...showing("Who?", undefined, "Who?"), says: /again after it was answered/ },
  },
});
