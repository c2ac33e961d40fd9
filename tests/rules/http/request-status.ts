import { editBody } from "../../reference/http/plants.js";
import { cases } from "../../support/cases.js";

export default cases({
  fails: { "202 with the response": { plant: editBody((head) => (head.status = 202)), says: /came with HTTP 202/ } },
});
