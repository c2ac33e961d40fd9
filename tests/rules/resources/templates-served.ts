import { configure } from "../../reference/index.js";
import { cases } from "../../support/cases.js";
import { unrouted } from "../../support/features.js";

export default cases({
  legal: { "no templates": { plant: configure((server) => void (server.resourceTemplates = [])) } },
  fails: { "no handler": { plant: unrouted("resources/templates/list"), says: /templates\/list got error -32601/ } },
});
