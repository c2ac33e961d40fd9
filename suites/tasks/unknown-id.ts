import { probe } from "../../harness/api.js";
import { eraOf } from "../../schemas/revisions.js";
import { core, extension, taskMethods } from "./support/tasks.js";
import { failUnknownServed } from "./support/unknown-task.js";

export default probe({
  id: "tasks/unknown-id",
  title: "An unknown task id gets error -32602",
  fix: "Answer a request for a task that does not exist with error -32602.",
  clauses: [core("MUST", "protocol-errors"), extension("MUST", "protocol-errors")],
  check: (context) =>
    failUnknownServed(context, eraOf(context.revision) === "legacy" ? taskMethods(context.client) : ["tasks/get"]),
});
