import { META, onRequest } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const onCalls = (change) =>
  onRequest("tools/call", (request, peer, next) =>
    next(
      peer.era === "modern"
        ? { ...request, params: { ...request.params, _meta: change(request.params._meta) } }
        : request,
    ),
  );

export default cases({
  fails: {
    "capabilities assumed": {
      plant: onCalls((meta) => ({ [META.clientCapabilities]: {}, ...meta })),
      says: /without .*clientCapabilities got a result/,
    },
    "any version served": {
      plant: onCalls((meta) => ({ ...meta, [META.protocolVersion]: "2026-07-28" })),
      says: /for version 2999-01-01 got a result/,
    },
  },
});
