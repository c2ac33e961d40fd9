import { withSkills } from "../../reference/skills.js";
import { cases } from "../../support/cases.js";
import { failing } from "../../support/features.js";

export default cases({
  passes: { plant: withSkills() },
  fails: {
    "not found": {
      plant: [failing("skills/get", -32602), withSkills()],
      says: /is listed, but skills\/get for it got error/,
    },
  },
});
