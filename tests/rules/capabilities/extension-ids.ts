import { editResult } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const extended = (id) =>
  editResult("server/discover", ({ capabilities }) => void (capabilities.extensions = { [id]: {} }));

export default cases({
  passes: { plant: extended("com.example/widgets") },
  fails: {
    "no prefix": { plant: extended("widgets"), says: /"widgets" has no prefix/ },
    "a space": { plant: extended("com.example/my widgets"), says: /not a valid key name/ },
  },
});
