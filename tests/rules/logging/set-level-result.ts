import { editResult } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

export default cases({
  fails: {
    "the level echoed": {
      plant: editResult("logging/setLevel", (_result, { params }) => ({ level: params.level })),
      says: /holds "level"/,
    },
  },
});
