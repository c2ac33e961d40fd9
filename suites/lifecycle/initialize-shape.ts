import { monitor } from "../../harness/api.js";
import { LEGACY } from "../../schemas/revisions.js";
import { watchResultShape } from "../shared/shape.js";

export default monitor({
  id: "lifecycle/initialize-shape",
  title: "The initialize result matches the schema",
  fix: "Return protocolVersion, capabilities and serverInfo with a name and a version. Each capability is an object; leave out those that the server lacks.",
  uses: {},
  clauses: [{ ...LEGACY, level: "MUST", at: "basic/lifecycle#initialization" }],
  watch: (context) => watchResultShape(context, ["initialize"]),
});
