import { META, onRequest } from "../../reference/index.js";
import { withTasks } from "../../reference/tasks.js";
import { cases } from "../../support/cases.js";

const declaring = onRequest("subscriptions/listen", (request, _peer, next) => {
  Object(request.params?._meta)[META.clientCapabilities] &&= { extensions: { "io.modelcontextprotocol/tasks": {} } };
  return next();
});

export default cases({
  passes: { plant: withTasks() },
  fails: { "granted to anyone": { plant: [declaring, withTasks()], says: /was granted a subscription/ } },
});
