import { monitor } from "../../harness/api.js";
import { lists } from "../traffic/lists.js";
import { watchResultShape } from "../shared/shape.js";

export default monitor({
  id: "prompts/list-shape",
  title: "Prompt lists fit the revision's schema",
  fix: "Correct the named field. Leave an optional field out instead of sending null.",
  needs: { capability: "prompts" },
  uses: { lists },
  clauses: [{ level: "MUST", at: "server/prompts#listing-prompts", basis: "schema" }],
  watch: (context) => watchResultShape(context, ["prompts/list"]),
});
