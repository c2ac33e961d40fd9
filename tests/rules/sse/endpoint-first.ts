import { editEvent } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

export default cases({
  legal: { "a comment first": { plant: editEvent((text) => `: hello\n\n${text}`) } },
  fails: {
    "a greeting first": {
      plant: editEvent((text, { event }) => (event === "endpoint" ? `event: connected\ndata: hello\n\n${text}` : text)),
      says: /type "connected"/,
    },
  },
});
