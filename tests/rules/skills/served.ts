import { withSkills } from "../../reference/skills.js";
import { cases } from "../../support/cases.js";
import { unrouted } from "../../support/features.js";

export default cases({
  passes: { plant: withSkills() },
  fails: {
    "no skills/list": { plant: [unrouted("skills/list"), withSkills()], says: /promise skills\/list/ },
    "no skills/get": { plant: [unrouted("skills/get"), withSkills()], says: /promise skills\/get/ },
    "no resources/directory/read": {
      plant: [unrouted("resources/directory/read"), withSkills()],
      says: /promise resources\/directory\/read/,
    },
  },
});
