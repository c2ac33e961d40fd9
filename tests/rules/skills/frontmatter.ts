import { changedAfterListing, editSkillReply, withSkills } from "../../reference/skills.js";
import { cases } from "../../support/cases.js";

export default cases({
  passes: {
    plant: withSkills({
      markdown:
        "---\r\nname: refunds\r\ndescription: >-\r\n  Gives\r\n  back\r\nsince: 2026-01-01\r\nmanual: no\r\n---\r\n",
      frontmatter: { name: "refunds", description: "Gives back", since: "2026-01-01", manual: false },
    }),
  },
  legal: {
    "a dynamic skill that is edited after the list": {
      plant: [
        changedAfterListing("skills/list", ({ skills }) => (Object(skills)[0].frontmatter.license = "ISC")),
        withSkills({ edit: (entry) => Object.assign(entry, { resources: "dynamic" }) }),
      ],
    },
    "a skill that was edited after the list": {
      plant: editSkillReply("skills/list", ({ skills }) => {
        const [{ frontmatter, resources }] = Object(skills);
        frontmatter.license = "ISC";
        resources[0].digest = `sha256:${"0".repeat(64)}`;
      }),
    },
  },
  fails: {
    "only the body": { plant: withSkills({ markdown: "See the forms." }), says: /does not begin with/ },
    "a field left out": {
      plant: withSkills({ edit: ({ frontmatter }) => delete Object(frontmatter).license }),
      says: /"license" differs/,
    },
  },
});
