import { ignoresOrigin } from "../../reference/http/plants.js";
import { cases } from "../../support/cases.js";

const settings = { remote: true };

export default cases({
  passes: { settings },
  fails: { "no check": { plant: ignoresOrigin(), settings, under: { since: "2025-03-26" }, says: /was served/ } },
});
