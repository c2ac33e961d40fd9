import { editHead, editResult, rpcError } from "../../reference/index.js";
import { cases, MODERN_HTTP } from "../../support/cases.js";

const status = (code, to) =>
  editHead((head) => {
    if (String(head.body).includes(`"code":${code}`)) head.status = to;
  });
const needsCapability = editResult("resources/read", (_result, _request, peer) =>
  peer.era === "modern"
    ? Promise.reject(rpcError(-32021, "Missing", { requiredCapabilities: { experimental: { other: {} } } }))
    : undefined,
);

export default cases({
  legal: {
    "a missing capability with 400": { plant: needsCapability, settings: MODERN_HTTP },
  },
  fails: {
    "an unsupported version with 200": {
      plant: status(-32022, 200),
      says: /-32022 came with HTTP 200/,
      settings: MODERN_HTTP,
    },
    "a missing capability with 500": {
      plant: [needsCapability, status(-32021, 500)],
      says: /-32021 came with HTTP 500/,
      settings: MODERN_HTTP,
    },
  },
});
