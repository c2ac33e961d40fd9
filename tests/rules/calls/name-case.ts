import { onRequest } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const foldsCase = onRequest("tools/call", (request, _peer, next) =>
  next({ ...request, params: { ...request.params, name: request.params.name?.toLowerCase() } }),
);

export default cases({
  fails: { "names in lower case": { plant: foldsCase, says: /"ECHO" succeeded, though only "echo" is listed/ } },
});
