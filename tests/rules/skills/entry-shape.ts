import { MODERN } from "../../../schemas/revisions.js";
import { editSkillReply, withSkills } from "../../reference/skills.js";
import { cases } from "../../support/cases.js";

const editing = (edit) => withSkills({ edit });

export default cases({
  passes: { plant: withSkills() },
  legal: {
    "a dynamic skill": { plant: editing((entry) => (entry.resources = "dynamic")) },
  },
  fails: {
    "no resources": { plant: editing((entry) => delete entry.resources), says: /resources is missing/ },
    "another word than dynamic": {
      plant: editing((entry) => (entry.resources = "generated")),
      says: /resources must be/,
    },
    "no size": { plant: editing(({ resources }) => delete resources[1].size), says: /resources\[1].size is missing/ },
    "a bare digest": {
      plant: editing(({ resources: [file] }) => (file.digest = file.digest.slice(7))),
      says: /digest must match/,
    },
    "no description": {
      plant: editing(({ frontmatter }) => delete frontmatter.description),
      says: /frontmatter.description is missing/,
    },
    "no caching hints": {
      plant: editSkillReply("skills/list", (result) => delete result.ttlMs),
      under: MODERN,
      says: /ttlMs is missing/,
    },
  },
});
