import { allTraffic, monitor } from "../../harness/api.js";
import { watchResultShape } from "../shared/shape.js";

export default monitor({
  id: "tools/call-shape",
  title: "The results of tool calls fit the revision's schema",
  fix: "Correct the named field. A result needs a content array, of types that the revision in use has.",
  needs: { capability: "tools" },
  idle: "no tool call gave a result",
  uses: { allTraffic },
  clauses: [{ level: "MUST", at: "server/tools#tool-result", basis: "schema" }],
  watch: (context) => watchResultShape(context, ["tools/call"]),
});
