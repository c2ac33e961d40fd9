import { onRequest } from "../../reference/index.js";
import { withTasks } from "../../reference/tasks.js";
import { cases } from "../../support/cases.js";
import { refuse } from "../../support/features.js";

const strict = onRequest("tasks/update", (request, _peer, next) =>
  Object.keys(Object(request.params?.inputResponses)).length > 0 ? refuse(-32602, "No such key")() : next(),
);

export default cases({
  passes: { plant: withTasks() },
  fails: { "a refusal": { plant: [strict, withTasks()], says: /never gave got error -32602/ } },
});
