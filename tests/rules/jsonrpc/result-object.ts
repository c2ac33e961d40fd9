import { LEGACY } from "../../../schemas/revisions.js";
import { editResult } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

export default cases({
  fails: {
    "null for an empty result": { plant: editResult("ping", () => null), says: /ping has null/, under: LEGACY },
    "an empty array": { plant: editResult("ping", () => []), says: /ping has \[\]/, under: LEGACY },
    "a bare list": { plant: editResult("prompts/list", ({ prompts }) => prompts), says: /prompts\/list has \[/ },
  },
});
