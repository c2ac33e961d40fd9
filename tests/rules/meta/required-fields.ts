import { META, onRequest, rpcError, speaks } from "../../reference/index.js";
import { cases, MODERN_HTTP } from "../../support/cases.js";

const modernOnly = speaks("2026-07-28");
const defaults = (fields, method = "*") =>
  onRequest(method, (request, peer, next) => {
    if (peer.era !== "modern" || request.method === "initialize") return next();
    return next({ ...request, params: { ...request.params, _meta: { ...fields, ...request.params?._meta } } });
  });
const withoutVersion = (react) =>
  onRequest("*", (request, peer, next) =>
    peer.era === "modern" && request.method !== "initialize" && !request.params?._meta?.[META.protocolVersion]
      ? react()
      : next(),
  );

export default cases({
  legal: {
    "a dual-era server that takes it for legacy traffic": {
      plant: withoutVersion(() => Promise.reject(rpcError(-32002, "Not initialized"))),
    },
  },
  fails: {
    "reads alone are not checked": {
      plant: defaults({ [META.clientCapabilities]: {} }, "resources/read"),
      says: /^resources\/read without/,
      settings: MODERN_HTTP,
    },
    "over HTTP": {
      plant: defaults({ [META.clientCapabilities]: {} }),
      says: /clientCapabilities got a result/,
      settings: MODERN_HTTP,
    },
    "capabilities assumed": {
      plant: defaults({ [META.clientCapabilities]: {} }),
      says: /without io.modelcontextprotocol\/clientCapabilities got a result/,
    },
    "only discovery is checked": {
      plant: defaults({ [META.clientCapabilities]: {} }, "tools/list"),
      says: /^tools\/list without/,
    },
    "a version assumed": {
      plant: [modernOnly, defaults({ [META.protocolVersion]: "2026-07-28" })],
      says: /protocolVersion got a result/,
    },
    "the wrong code": {
      plant: [modernOnly, withoutVersion(() => Promise.reject(rpcError(-32600)))],
      says: /without _meta got error -32600.*and 1 more/,
    },
  },
});
