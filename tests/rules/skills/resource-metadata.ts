import { changedAfterListing, withSkills } from "../../reference/skills.js";
import { cases } from "../../support/cases.js";

export default cases({
  passes: { plant: withSkills({ listed: {} }) },
  legal: {
    "a description that is edited between the two lists": {
      plant: [
        changedAfterListing("resources/list", ({ resources }) => {
          for (const resource of Object(resources)) resource.description = "An older text.";
        }),
        withSkills({ listed: {} }),
      ],
    },
  },
  fails: {
    "plain text": { plant: withSkills({ listed: { mimeType: "text/plain" } }), says: /as its mimeType/ },
    "the file's name": { plant: withSkills({ listed: { name: "SKILL.md" } }), says: /as its name/ },
    "no description": { plant: withSkills({ listed: { description: undefined } }), says: /nothing as its description/ },
  },
});
