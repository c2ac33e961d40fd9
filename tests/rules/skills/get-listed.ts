import { editAnswer } from "../../reference/index.js";
import { deletedSkill, withSkills } from "../../reference/skills.js";
import { cases } from "../../support/cases.js";
import { failing } from "../../support/features.js";

export default cases({
  passes: { plant: withSkills() },
  legal: {
    "a skill that is deleted after the list": { plant: [deletedSkill, withSkills()] },
    "the only skill is deleted after the list": {
      plant: [deletedSkill, editAnswer("skills/list", (result) => (result.skills = [])), withSkills()],
      unjudged: "the skills were deleted during the run",
    },
  },
  fails: {
    "not found, beside one that is deleted": {
      plant: [deletedSkill, failing("skills/get", -32602), withSkills()],
      says: /refunds.* is listed, but/,
    },
    "not found": {
      plant: [failing("skills/get", -32602), withSkills()],
      says: /is listed, but skills\/get for it got error/,
    },
  },
});
