import { editResult } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

export default cases({
  legal: { "only _meta": { plant: editResult("resources/subscribe", () => ({ _meta: {} })) } },
  fails: {
    "a flag on subscribe": {
      plant: editResult("resources/subscribe", () => ({ subscribed: true })),
      says: /holds "subscribed"/,
    },
    "a flag on unsubscribe": {
      plant: editResult("resources/unsubscribe", () => ({ ok: true })),
      says: /unsubscribe result holds "ok"/,
    },
  },
});
