import { onlyTools } from "../../reference/calls.js";
import { editOutput, onRequest, textResult } from "../../reference/index.js";
import { withTasks } from "../../reference/tasks.js";
import { cases, onlyUnder } from "../../support/cases.js";

const settings = { call: "count" };
const lastProgressLate = editOutput((line, { state }) => {
  if (line.includes('"progress":3')) {
    state.held = line;
    return "";
  }
  if (!line.includes("1, 2, 3")) return line;
  return line + state.held;
});

const taskReportsAfter = (method) => [
  onRequest("*", async (request, peer, next) => {
    const result = await next();
    if (result?.task) peer.state[result.task.taskId] = request.params._meta?.progressToken;
    const progressToken = request.method === method ? peer.state[request.params.taskId] : undefined;
    const progress = (peer.state.progress = (peer.state.progress ?? 0) + 1);
    if (progressToken && (method !== "tasks/get" || result.status === "working"))
      peer.notify("notifications/progress", { progressToken, progress });
    return result;
  }),
  withTasks(),
];
const research = { call: "research", spec: ["2025-11-25"] };

export default cases({
  passes: { settings },
  legal: { "while a task works": { plant: taskReportsAfter("tasks/get"), settings: research } },
  fails: {
    "the token of an earlier call": {
      plant: onlyTools({
        run(_, { peer, request, params }) {
          const progressToken = (peer.state.token = params._meta?.progressToken ?? peer.state.token);
          peer.state.count = Number(peer.state.count ?? 0) + 1;
          peer.notify("notifications/progress", { progressToken, progress: peer.state.count }, request);
          return textResult("Done");
        },
      }),
      ...onlyUnder("2025-11-25", { callReadOnly: true, transport: "streamable-http" }),
      says: /after its response/,
    },
    "after a task's end": {
      plant: taskReportsAfter("tasks/result"),
      settings: research,
      under: ["2025-11-25"],
      says: /after its task had ended/,
    },
    "the last one is not awaited": { plant: lastProgressLate, settings, says: /"count" after its response/ },
  },
});
