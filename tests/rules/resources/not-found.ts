import { LEGACY } from "../../../schemas/revisions.js";
import { finish, onRequest, rpcError } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const onMissing = (answer) =>
  onRequest("resources/read", (request, peer, next) =>
    request.params.uri.includes("missing") ? answer(request, peer) : next(),
  );

export default cases({
  fails: {
    "empty contents": {
      plant: onMissing((request, peer) => finish({ contents: [] }, request, peer)),
      says: /got a result instead of error -32602/,
    },
    "the modern code under a legacy revision": {
      plant: onMissing(() => Promise.reject(rpcError(-32602))),
      under: LEGACY,
      says: /instead of error -32002/,
    },
  },
});
