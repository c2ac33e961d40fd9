import { editHead } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

export default cases({
  legal: {
    "nginx in front": {
      unjudged: "the server opened no event stream that the rule applies to",
      plant: editHead(({ headers }) => Object.assign(headers, { server: "nginx", "x-accel-buffering": undefined })),
    },
  },
  fails: {
    "no header": {
      plant: editHead(({ headers }) => delete headers["x-accel-buffering"]),
      says: /no X-Accel-Buffering/,
    },
    "buffering asked for": {
      plant: editHead(({ headers }) => (headers["x-accel-buffering"] = "yes")),
      says: /set to "yes"/,
    },
  },
});
