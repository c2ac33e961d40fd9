import { changedAfterListing, ROOT, withSkills } from "../../reference/skills.js";
import { cases } from "../../support/cases.js";

export default cases({
  passes: { plant: withSkills() },
  legal: {
    "a namesake that is deleted after the list": {
      plant: [
        changedAfterListing("skills/list", ({ skills }) => {
          const [skill] = Object(skills);
          Object(skills).push(JSON.parse(JSON.stringify(skill).replaceAll(ROOT, "skill://old/refunds")));
        }),
        withSkills(),
      ],
    },
  },
  fails: {
    "under two prefixes": { plant: withSkills({}, { root: "skill://shop/refunds" }), says: /has the same name as/ },
  },
});
