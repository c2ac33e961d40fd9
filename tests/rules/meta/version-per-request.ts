import { META, onRequest } from "../../reference/index.js";
import { cases, MODERN_HTTP } from "../../support/cases.js";

const unchecked = (when) =>
  onRequest("*", (request, peer, next) => {
    const _meta = request.params?._meta;
    const skips = when(request, peer) && _meta?.[META.protocolVersion];
    peer.state.used = true;
    return skips
      ? next({ ...request, params: { ...request.params, _meta: { ..._meta, [META.protocolVersion]: "2026-07-28" } } })
      : next();
  });

export default cases({
  fails: {
    "listens alone are not checked": {
      plant: unchecked(({ method }) => method === "subscriptions/listen"),
      says: /subscriptions\/listen for version .*kept the subscription open/,
    },
    "only later dates are refused": {
      plant: unchecked(({ params }) => params?._meta?.[META.protocolVersion] < "2026-07-28"),
      says: /for version 2026-07-27/,
    },
    "gets alone are not checked": {
      plant: unchecked(({ method }) => method === "prompts/get"),
      says: /prompts\/get for version/,
    },
    "over HTTP": {
      plant: unchecked(({ method }) => method !== "server/discover"),
      says: /tools\/list for version 2999-01-01 got a result/,
      settings: MODERN_HTTP,
    },
    "only the first request is checked": {
      plant: unchecked((_request, peer) => peer.state.used),
      says: /server\/discover for version 2999-01-01 got a result/,
    },
    "only discovery is checked": {
      plant: unchecked(({ method }) => method !== "server/discover"),
      says: /tools\/list for version 2999-01-01 got a result/,
    },
  },
});
