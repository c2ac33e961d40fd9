import { editHead } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

export default cases({
  legal: { "200 in place of 202": { plant: editHead((head) => head.status === 202 && (head.status = 200)) } },
  fails: {
    "a refused notification": {
      plant: editHead((head, { json }) => json?.method === "notifications/initialized" && (head.status = 400)),
      says: /initialized got HTTP 400/,
    },
    "a refused response": {
      plant: editHead((head, { json }) => json?.result && (head.status = 500)),
      says: /a response got HTTP 500/,
    },
  },
});
