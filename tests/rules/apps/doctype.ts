import { withApp } from "../../reference/apps.js";
import { cases } from "../../support/cases.js";

export default cases({
  passes: { plant: withApp({ html: "\uFEFF<!-- built -->\n<!doctype html><title>Clock</title>" }) },
  fails: { "a fragment": { plant: withApp({ html: '<div id="root"></div>' }), says: /does not start with a doctype/ } },
});
