import { ROOT, withSkills } from "../../reference/skills.js";
import { cases } from "../../support/cases.js";

export default cases({
  passes: { plant: withSkills({ root: "github://acme/shop/refunds" }) },
  fails: {
    "another name": { plant: withSkills({ root: "skill://acme/returns" }), says: /not the name of its directory/ },
    "the directory": { plant: withSkills({ edit: (entry) => (entry.uri = ROOT) }), says: /does not end in/ },
  },
});
