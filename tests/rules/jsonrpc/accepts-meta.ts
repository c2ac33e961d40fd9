import { dig } from "../../../harness/basics/json.js";
import { onRequest, rpcError } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const refuses = (method: string, type: string) =>
  onRequest(method, ({ params }, _peer, next) =>
    typeof dig(params, "_meta", "progressToken") === type ? Promise.reject(rpcError(-32602, "Unknown field")) : next(),
  );

export default cases({
  fails: {
    "on one list": { plant: refuses("tools/list", "number"), says: /tools\/list got error -32602/ },
    "a token that is a string": { plant: refuses("*", "string"), says: /Unknown field/ },
  },
});
