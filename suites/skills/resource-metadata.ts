import { objectOr, probe, quote, Skip } from "../../harness/api.js";
import { complainOf, listedSkills, skills } from "./support/skills.js";

export default probe({
  id: "skills/resource-metadata",
  title: "A listed SKILL.md is text/markdown, with its skill's name and description",
  fix: "In resources/list, give it the mimeType text/markdown, and the name and description of its frontmatter.",
  needs: { capability: "resources" },
  uses: { listed: listedSkills },
  clauses: [skills("SHOULD", "resource-metadata")],
  async check({ client, listed, fail }) {
    const resources = new Map((await client.list("resources")).items.map((resource) => [resource.uri, resource]));
    const found = listed.filter(({ uri }) => resources.has(uri));
    if (found.length === 0) throw new Skip("no SKILL.md is in resources/list");
    for (const skill of found) {
      const { name, description } = objectOr(skill.entry.frontmatter);
      for (const [field, wanted] of Object.entries({ mimeType: "text/markdown", name, description })) {
        const given = resources.get(skill.uri)?.[field];
        const plain = field === "mimeType" && typeof given === "string" ? given.replace(/\s*;.*/, "") : given;
        if (typeof wanted === "string" && plain !== wanted)
          complainOf(skill, fail)(
            `has ${quote(given)} as its ${field} in resources/list, instead of ${quote(wanted)}`,
            field,
          );
      }
    }
  },
});
