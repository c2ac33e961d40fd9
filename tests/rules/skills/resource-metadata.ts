import { withSkills } from "../../reference/skills.js";
import { cases } from "../../support/cases.js";

export default cases({
  passes: { plant: withSkills({ listed: {} }) },
  fails: {
    "plain text": { plant: withSkills({ listed: { mimeType: "text/plain" } }), says: /as its mimeType/ },
    "the file's name": { plant: withSkills({ listed: { name: "SKILL.md" } }), says: /as its name/ },
    "no description": { plant: withSkills({ listed: { description: undefined } }), says: /nothing as its description/ },
  },
});
