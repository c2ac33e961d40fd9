import { TASKS } from "../../../schemas/methods.js";
import { MODERN } from "../../../schemas/revisions.js";
import { NO_REPLY, onRequest } from "../../reference/index.js";
import { editTaskReply, question, RELATED_TASK, withTasks } from "../../reference/tasks.js";
import { cases } from "../../support/cases.js";
import { refuse } from "../../support/features.js";

const manner = { inputRequests: { name: question("Who?") } };
const onAnswer = (answer) =>
  onRequest("tasks/update", (request, peer, next) =>
    Object(request.params?.inputResponses).name ? answer(request, peer, next) : next(),
  );
const settings = { timeoutMs: 2500 };

export default cases({
  passes: { plant: withTasks(manner) },
  fails: {
    "a refusal": {
      plant: [onAnswer(refuse(-32602)), withTasks(manner)],
      settings,
      under: MODERN,
      says: /asked for got error -32602/,
    },
    "an answer that is dropped": {
      plant: [
        onAnswer((request, _peer, next) => next({ ...request, params: { ...request.params, inputResponses: {} } })),
        withTasks(manner),
      ],
      settings,
      under: MODERN,
      says: /stayed in input_required/,
    },
    "waiting on after the answer": {
      plant: [
        onRequest("tasks/result", async (request, peer, next) => {
          if (Object(peer.state).asked || !/^[\da-f-]+$/.test(String(request.params?.taskId))) return next();
          peer.state.asked = request.params?.taskId;
          void peer.request("elicitation/create", {
            ...Object(question("Who?").params),
            _meta: { [RELATED_TASK]: { taskId: peer.state.asked } },
          });
          return NO_REPLY;
        }),
        ...editTaskReply("tasks/get", (task) => task.status === "working" && (task.status = "input_required")),
      ],
      settings: { ...settings, spec: ["2025-11-25"] },
      under: TASKS,
      says: /stayed in input_required/,
    },
  },
});
