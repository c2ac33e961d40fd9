import { configure } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const modified = (lastModified) => configure(({ resources }) => void (resources[0].annotations = { lastModified }));

export default cases({
  passes: { plant: modified("2026-01-12T15:00:58.123+01:00") },
  legal: Object.fromEntries(
    ["20260112T150058Z", "2026-012T15:00:58,5+0100", "2026-W03-1T15-05"].map((time) => [
      time,
      { plant: modified(time) },
    ]),
  ),
  fails: {
    "a thirteenth month": { plant: modified("2026-13-12T15:00:58Z"), says: /no ISO 8601 time/ },
    "no zone": { plant: modified("2026-01-12T15:00:58"), says: /with a zone/ },
    "an HTTP date": { plant: modified("Mon, 12 Jan 2026 15:00:58 GMT"), says: /no ISO 8601 time/ },
  },
});
