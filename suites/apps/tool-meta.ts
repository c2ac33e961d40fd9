import { monitor } from "../../harness/api.js";
import { hasAppMeta } from "../../schemas/extensions.js";
import { watchRawItems } from "../shared/items.js";
import { modelFaults } from "../shared/shape.js";
import { lists } from "../traffic/lists.js";
import { apps, NO_VIEW } from "./support/views.js";

export default monitor({
  id: "apps/tool-meta",
  title: "A tool's _meta.ui has the shape that MCP Apps defines",
  fix: 'Write it as "ui": { "resourceUri": "ui://…", "visibility": ["model", "app"] }. Both fields are optional.',
  idle: NO_VIEW,
  uses: { lists },
  clauses: [apps("MUST", "resource-discovery", "schema")],
  watch: ({ pass, fail }) =>
    watchRawItems({ pass() {}, fail }, "tools", (tool, complain) => {
      if (!hasAppMeta(tool)) return;
      pass();
      for (const { field, text } of modelFaults("apps", "ToolMeta", tool._meta, "_meta"))
        complain(`has a faulty field: ${text}`, field);
    }),
});
