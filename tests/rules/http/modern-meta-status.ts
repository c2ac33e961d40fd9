import { editHead, speaks } from "../../reference/index.js";
import { cases, MODERN_HTTP } from "../../support/cases.js";

const status = (when) =>
  editHead((head, { json }) => {
    if (String(head.body).includes('"code":-32602') && when(json)) head.status = 200;
  });
const withoutMeta = status((json) => !json.params?._meta);

export default cases({
  legal: {
    "a dual-era server that takes it for legacy traffic": { plant: withoutMeta, settings: MODERN_HTTP },
  },
  fails: {
    "status 200": { plant: status(() => true), says: /clientCapabilities got HTTP 200/, settings: MODERN_HTTP },
    "status 200 without any _meta": {
      plant: [speaks("2026-07-28"), withoutMeta],
      says: /without _meta got HTTP 200/,
      settings: MODERN_HTTP,
    },
  },
});
