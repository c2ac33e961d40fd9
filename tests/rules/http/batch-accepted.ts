import { editHead } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const answers = (status: number, body: string) =>
  editHead((head, { json }) => Array.isArray(json) && head.status === 202 && Object.assign(head, { status, body }));

export default cases({
  legal: { "an error status": { unjudged: "the server refuses a batch of notifications", plant: answers(400, "") } },
  fails: {
    "an empty array": { plant: answers(200, "[]"), says: /HTTP 200 with a body/ },
    "204": { plant: answers(204, ""), says: /HTTP 204/ },
  },
});
