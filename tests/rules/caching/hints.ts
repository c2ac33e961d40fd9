import { editResult } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const hints = (method, fields) => editResult(method, (result) => ({ ...result, ...fields }));

export default cases({
  legal: { "stale at once, and private": { plant: hints("tools/list", { ttlMs: 0, cacheScope: "private" }) } },
  fails: {
    "none on discovery": {
      plant: hints("server/discover", { ttlMs: undefined, cacheScope: undefined }),
      says: /cacheScope is missing.*and 1 more/,
    },
    "no ttlMs on a read": {
      plant: hints("resources/read", { ttlMs: undefined }),
      says: /resources\/read result, ttlMs is missing/,
    },
    "a negative ttlMs": { plant: hints("tools/list", { ttlMs: -1 }), says: /not -1/ },
    "a fractional ttlMs": { plant: hints("prompts/list", { ttlMs: 0.5 }), says: /not 0\.5/ },
    "an invented scope": { plant: hints("resources/templates/list", { cacheScope: "shared" }), says: /not "shared"/ },
    ...Object.fromEntries(
      ["tools", "prompts", "resources", "resources/templates"].map((list) => [
        `none on ${list}/list`,
        { plant: hints(`${list}/list`, { ttlMs: undefined, cacheScope: undefined }), says: /cacheScope is missing/ },
      ]),
    ),
  },
});
