import { editMessage } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

export default cases({
  fails: {
    "served but not declared": {
      plant: editMessage(({ result }) => void delete result?.capabilities?.prompts),
      says: /prompts\/list lists prompts/,
    },
  },
});
