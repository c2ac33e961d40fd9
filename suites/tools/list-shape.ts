import { listOr, monitor } from "../../harness/api.js";
import { lists } from "../traffic/lists.js";
import { watchResultShape } from "../shared/shape.js";
import { isBooleanProperty } from "../shared/tool-schemas.js";

export default monitor({
  id: "tools/list-shape",
  title: "Tool lists and definitions fit the revision's schema",
  fix: "Correct the named field. Leave an optional field out instead of sending null.",
  needs: { capability: "tools" },
  uses: { lists },
  clauses: [{ level: "MUST", at: "server/tools#listing-tools", basis: "schema" }],
  watch: (context) =>
    watchResultShape(context, ["tools/list"], ({ path: [, index, ...path] }, { result }) =>
      isBooleanProperty(listOr(result?.tools)[Number(index)], path),
    ),
});
