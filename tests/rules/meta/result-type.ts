import { editResult } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const typed = (method, resultType) =>
  editResult(method, (result, _request, peer) => (peer.era === "modern" ? { ...result, resultType } : undefined));

export default cases({
  legal: {
    "resultType on a legacy result": { plant: editResult("ping", (result) => ({ resultType: "complete", ...result })) },
  },
  fails: {
    "missing everywhere": { plant: typed("*", undefined), says: /has no resultType/ },
    "missing on one method": {
      plant: typed("prompts/get", undefined),
      says: /prompts\/get result has no resultType\.$/,
    },
    "an invented value": { plant: typed("tools/list", "success"), says: /unknown resultType "success"/ },
    null: { plant: typed("tools/list", null), says: /unknown resultType null/ },
    "a value of an extension that is not agreed": {
      plant: typed("prompts/get", "task"),
      says: /unknown resultType "task"/,
    },
  },
});
