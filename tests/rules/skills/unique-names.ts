import { withSkills } from "../../reference/skills.js";
import { cases } from "../../support/cases.js";

export default cases({
  passes: { plant: withSkills() },
  fails: {
    "under two prefixes": { plant: withSkills({}, { root: "skill://shop/refunds" }), says: /has the same name as/ },
  },
});
