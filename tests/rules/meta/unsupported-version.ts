import { META, onRequest, rpcError } from "../../reference/index.js";
import { cases, MODERN_HTTP } from "../../support/cases.js";

const onFuture = (react) =>
  onRequest("*", (request, peer, next) =>
    request.params?._meta?.[META.protocolVersion] === "2999-01-01" ? react(request, peer, next) : next(),
  );
const refuses = (code, data) => onFuture(() => Promise.reject(rpcError(code, "Unsupported", data)));

export default cases({
  legal: {
    "a refusal that comes only once the next request is in": {
      plant: onRequest("server/discover", async ({ params }, { state }, next) => {
        const isRefused = params._meta?.[META.protocolVersion] !== "2026-07-28";
        if (!state.release && isRefused && !state.asked) await new Promise((resolve) => (state.release = resolve));
        state.asked = true;
        state.release?.();
        return next();
      }),
    },
  },
  fails: {
    "over HTTP": { plant: refuses(-32022), says: /nothing as data\.supported/, settings: MODERN_HTTP },
    "never checked": {
      plant: onFuture((request, _peer, next) =>
        next({ ...request, params: { _meta: { ...request.params._meta, [META.protocolVersion]: "2026-07-28" } } }),
      ),
      says: /got a result instead of error -32022/,
    },
    "the wrong code": { plant: refuses(-32602), says: /got error -32602/ },
    "no data": { plant: refuses(-32022), says: /nothing as data\.supported/ },
    "no requested": { plant: refuses(-32022, { supported: ["2026-07-28"] }), says: /nothing as data\.requested/ },
    "an exit": { plant: onFuture((_request, peer) => peer.exit(1)), says: /exited with code 1/ },
  },
});
