import { editResult } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

export default cases({
  fails: {
    "the oldest as the default": {
      plant: editResult("initialize", (result, { params }) => {
        if (result.protocolVersion !== params.protocolVersion) result.protocolVersion = "2024-11-05";
      }),
      says: /offered 2024-11-05, although it speaks 2025-11-25/,
    },
  },
});
