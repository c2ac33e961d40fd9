import { configure } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const modified = (lastModified) => configure(({ resources }) => void (resources[0].annotations = { lastModified }));

export default cases({
  passes: { plant: modified("2026-01-12T15:00:58.123+01:00") },
  fails: { "an HTTP date": { plant: modified("Mon, 12 Jan 2026 15:00:58 GMT"), says: /no ISO 8601 time/ } },
});
