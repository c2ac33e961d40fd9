import { monitor } from "../../harness/api.js";
import { lists } from "../traffic/lists.js";
import { watchResultShape } from "../shared/shape.js";

export default monitor({
  id: "resources/templates-shape",
  title: "Resource template lists fit the revision's schema",
  fix: "Correct the named field. Leave an optional field out instead of sending null.",
  needs: { capability: "resources" },
  uses: { lists },
  clauses: [{ level: "MUST", at: "server/resources#resource-templates", basis: "schema" }],
  watch: (context) => watchResultShape(context, ["resources/templates/list"]),
});
