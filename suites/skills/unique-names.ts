import { probe, quote } from "../../harness/api.js";
import { complainOf, confirmed, listedSkills, skills } from "./support/skills.js";

export default probe({
  id: "skills/unique-names",
  title: "No two listed skills share a name",
  fix: "Rename one of them. The model chooses a skill by its name.",
  uses: { listed: listedSkills },
  clauses: [skills("SHOULD", "names")],
  check: ({ client, listed, fail }) =>
    confirmed({ client, fail }, listed, (listed, fail) => {
      const owners = new Map<unknown, string>();
      for (const skill of listed.toSorted((a, b) => (a.uri < b.uri ? -1 : 1))) {
        const name = skill.frontmatter?.name;
        const owner = owners.get(name);
        if (owner)
          complainOf(skill, fail)(
            owner === skill.uri ? "is listed twice" : `has the same name as ${quote(owner, 200)}`,
            "name",
          );
        else if (name !== undefined) owners.set(name, skill.uri);
      }
    }),
});
