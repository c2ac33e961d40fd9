import { cases } from "../../support/cases.js";
import { unrouted } from "../../support/features.js";

export default cases({
  fails: { "no handler": { plant: unrouted("prompts/get"), says: /prompts\/get got error -32601/ } },
});
