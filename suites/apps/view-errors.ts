import { quote } from "../../harness/api.js";
import { obstacleIn, renderRule } from "./support/rendered.js";
import { apps } from "./support/views.js";

export default renderRule({
  id: "apps/view-errors",
  title: "A view's scripts run without an uncaught error",
  fix: "Fix the error. The view runs in a sandboxed frame with no eval and no host globals, and before any tool result has come.",
  clauses: [apps("DEFECT", "lifecycle")],
  inspect(rendering, complain) {
    const [first] = rendering.errors;
    const mayBeForLack = rendering.blocked.some(({ isVital }) => isVital);
    return first && !mayBeForLack ? complain(`threw ${quote(first, 200)}`) : obstacleIn(rendering);
  },
});
