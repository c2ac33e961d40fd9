import { cases } from "../../support/cases.js";
import { unrouted } from "../../support/features.js";

export default cases({
  fails: { "no handler": { plant: unrouted("resources/read"), says: /resources\/read got error -32601/ } },
});
