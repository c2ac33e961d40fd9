import { ROOT, withSkills } from "../../reference/skills.js";
import { cases } from "../../support/cases.js";
import { insteadOfError, refuse } from "../../support/features.js";

export default cases({
  passes: { plant: withSkills() },
  fails: {
    "an internal error": {
      plant: [insteadOfError("skills/get", refuse(-32603)), withSkills()],
      says: /skills\/get .* got error -32603/,
    },
    "an empty directory": {
      plant: [
        insteadOfError(
          "resources/directory/read",
          () => ({ resources: [] }),
          ({ uri }) => !uri.startsWith(ROOT),
        ),
        withSkills(),
      ],
      says: /directory\/read .* got a result/,
    },
  },
});
