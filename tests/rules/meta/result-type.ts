import { editResult, META, onRequest } from "../../reference/index.js";
import { editTaskReply, withTasks } from "../../reference/tasks.js";
import { cases } from "../../support/cases.js";

const typed = (method, resultType) =>
  editResult(method, (result, _request, peer) => (peer.era === "modern" ? { ...result, resultType } : undefined));

const remembering = onRequest("tools/call", (request, peer, next) => {
  const meta = Object(request.params?._meta);
  if (meta[META.clientCapabilities]?.extensions?.["io.modelcontextprotocol/tasks"])
    peer.state.declared = meta[META.clientCapabilities];
  if (peer.state.declared) meta[META.clientCapabilities] = peer.state.declared;
  return next();
});

export default cases({
  legal: {
    "resultType on a legacy result": { plant: editResult("ping", (result) => ({ resultType: "complete", ...result })) },
  },
  fails: {
    "missing where nothing matches": {
      plant: editResult("completion/complete", (result, { params }) => {
        if (params.argument.value && result.completion.values.length === 0) delete result.resultType;
      }),
      says: /completion\/complete result has no resultType/,
    },
    "a task for a client that declared the extension only earlier": {
      plant: [remembering, withTasks()],
      settings: { callReadOnly: true },
      says: /"task", which needs io.modelcontextprotocol\/tasks/,
      also: { "meta/checked-on-calls": {} },
    },
    "a task's own type on each of the task methods": {
      plant: editTaskReply(
        "*",
        (result, { method }) => method.startsWith("tasks/") && result.resultType && (result.resultType = "task"),
      ),
      settings: { callReadOnly: true },
      says: /tasks\/cancel result has the unknown resultType "task". \(and 2 more/,
    },
    "missing everywhere": { plant: typed("*", undefined), says: /has no resultType/ },
    "missing on one method": {
      plant: typed("prompts/get", undefined),
      says: /prompts\/get result has no resultType\.$/,
    },
    "an invented value": { plant: typed("tools/list", "success"), says: /unknown resultType "success"/ },
    null: { plant: typed("tools/list", null), says: /unknown resultType null/ },
    "a value of an extension that is not agreed": {
      plant: typed("prompts/get", "task"),
      says: /unknown resultType "task"/,
    },
  },
});
