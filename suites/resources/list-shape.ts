import { monitor } from "../../harness/api.js";
import { lists } from "../traffic/lists.js";
import { watchResultShape } from "../shared/shape.js";

export default monitor({
  id: "resources/list-shape",
  title: "Resource lists fit the revision's schema",
  fix: "Correct the named field. Leave an optional field out instead of sending null.",
  needs: { capability: "resources" },
  uses: { lists },
  clauses: [{ level: "MUST", at: "server/resources#listing-resources", basis: "schema" }],
  watch: (context) => watchResultShape(context, ["resources/list"]),
});
