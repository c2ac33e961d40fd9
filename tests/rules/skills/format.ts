import { FRONTMATTER, withSkills } from "../../reference/skills.js";
import { cases } from "../../support/cases.js";

const described = (description) => withSkills({ frontmatter: { ...FRONTMATTER, description } });

export default cases({
  passes: { plant: described("🌍".repeat(1024)) },
  fails: {
    "capitals and an underscore": {
      plant: withSkills({ root: "skill://acme/Give_Back", frontmatter: { ...FRONTMATTER, name: "Give_Back" } }),
      says: /does not allow/,
    },
    "a long description": { plant: described("a".repeat(1025)), says: /more than 1024/ },
  },
});
