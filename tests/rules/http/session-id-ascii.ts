import { issuesIds } from "../../reference/http/plants.js";
import { cases } from "../../support/cases.js";

export default cases({
  legal: { punctuation: { plant: issuesIds((own) => `!"${own}/+=,~`) } },
  fails: {
    "a space": { plant: issuesIds((own) => `session ${own}`), says: /0x20/ },
    "a tab": { plant: issuesIds((own) => `session\t${own}`), says: /0x09/ },
  },
});
