import { allTraffic, monitor } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { watchResultShape } from "../shared/shape.js";

export default monitor({
  id: "discover/result-shape",
  title: "The server/discover result matches the schema",
  fix: "Return supportedVersions as an array of strings, and capabilities as an object of objects.",
  idle: "server/discover gave no result",
  uses: { allTraffic },
  clauses: [{ ...MODERN, level: "MUST", at: "schema#discoverresult" }],
  watch: (context) => watchResultShape(context, ["server/discover"]),
});
