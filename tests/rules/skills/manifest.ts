import { changedAfterListing, FRONTMATTER, ROOT, withSkills } from "../../reference/skills.js";
import { cases } from "../../support/cases.js";

export default cases({
  passes: { plant: withSkills() },
  legal: {
    "a file that is added after the list": {
      plant: [
        changedAfterListing("skills/list", ({ skills }) => Object(skills)[0].resources.pop()),
        withSkills({ listed: { uri: `${ROOT}/forms/letter.md` } }),
      ],
    },
    "a part of a file as a resource": {
      plant: withSkills({ listed: { uri: `${ROOT}/SKILL.md#steps` } }),
      settings: { read: false },
    },
  },
  fails: {
    "no SKILL.md": {
      plant: withSkills({ edit: ({ resources }) => resources.shift() }),
      says: /leaves .*SKILL.md" out/,
    },
    "a file twice": { plant: withSkills({ edit: ({ resources }) => resources.push(resources[1]) }), says: /twice/ },
    "a file above it": {
      plant: withSkills({ edit: ({ resources }) => resources.push({ ...resources[1], uri: `${ROOT}/../other.md` }) }),
      says: /outside its directory/,
    },
    "no files of a nested skill": {
      plant: withSkills(
        { edit: ({ resources }) => resources.pop() },
        { root: `${ROOT}/forms`, frontmatter: { ...FRONTMATTER, name: "forms" } },
      ),
      says: /leaves .*forms\/SKILL.md" out/,
    },
  },
});
