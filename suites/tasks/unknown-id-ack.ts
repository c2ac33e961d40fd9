import { probe } from "../../harness/api.js";
import { extension } from "./support/tasks.js";
import { failUnknownServed } from "./support/unknown-task.js";

export default probe({
  id: "tasks/unknown-id-ack",
  title: "Updating or cancelling an unknown task gets error -32602",
  fix: "Look the task up before acknowledging, and answer with error -32602 if there is none.",
  clauses: [extension("SHOULD", "protocol-errors")],
  check: (context) => failUnknownServed(context, ["tasks/update", "tasks/cancel"]),
});
