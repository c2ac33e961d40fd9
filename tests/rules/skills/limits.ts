import { ROOT, withSkills } from "../../reference/skills.js";
import { cases } from "../../support/cases.js";

export default cases({
  passes: { plant: withSkills() },
  fails: {
    "too large": {
      plant: withSkills({ edit: ({ resources }) => Object.assign(Object(resources[1]), { size: 2 ** 24 }) }),
      settings: { read: false },
      says: /has \d+ bytes/,
    },
    "too many files": {
      plant: withSkills({
        edit: ({ resources }) =>
          resources.push(...Array.from({ length: 511 }, (_, n) => ({ ...resources[1], uri: `${ROOT}/${n}` }))),
      }),
      settings: { read: false },
      says: /has 513 files/,
    },
  },
});
