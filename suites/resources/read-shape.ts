import { monitor, NO_SUCH_NAME } from "../../harness/api.js";
import { templateReads } from "../traffic/filled.js";
import { resourceReads } from "../traffic/samples.js";
import { watchResultShape } from "../shared/shape.js";

export default monitor({
  id: "resources/read-shape",
  title: "Resource contents fit the revision's schema",
  fix: "Answer with a contents array in which each entry has a uri, and a string in either text or blob.",
  needs: { capability: "resources" },
  idle: "no resource was read",
  uses: { resourceReads, templateReads },
  clauses: [{ level: "MUST", at: "server/resources#resource-contents", basis: "schema" }],
  // Any result for a missing or absent URI is already the finding of the rule that asked.
  watch: (context) =>
    watchResultShape(context, ["resources/read"], (_violation, { request: { params } }) => {
      return typeof params.uri !== "string" || params.uri.endsWith(NO_SUCH_NAME);
    }),
});
