import { dig, quote, Skip } from "../../harness/api.js";
import { obstacleIn, renderRule } from "./support/rendered.js";
import { apps } from "./support/views.js";

export default renderRule({
  id: "apps/view-display-mode",
  title: "A view asks only for a display mode that the host offers",
  fix: "Look in hostContext.availableDisplayModes before sending ui/request-display-mode.",
  clauses: [apps("MUST", "requirements")],
  inspect(rendering, complain) {
    for (const { method, params } of rendering.messages) {
      const mode = dig(params, "mode");
      if (method === "ui/request-display-mode" && mode !== "inline")
        complain(`asked for the display mode ${quote(mode)} of a host that offers only "inline"`);
    }
    return rendering.initialized ? undefined : (obstacleIn(rendering) ?? new Skip("no view connected"));
  },
});
