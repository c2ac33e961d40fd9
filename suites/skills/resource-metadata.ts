import { probe, quote, Skip } from "../../harness/api.js";
import { resourcesOf } from "./support/files.js";
import { complainOf, confirmed, listedSkills, skills } from "./support/skills.js";

export default probe({
  id: "skills/resource-metadata",
  title: "A listed SKILL.md is text/markdown, with its skill's name and description",
  fix: "In resources/list, give it the mimeType text/markdown, and the name and description of its frontmatter.",
  needs: { capability: "resources" },
  uses: { listed: listedSkills },
  clauses: [skills("SHOULD", "resource-metadata")],
  check: ({ client, listed, fail }) =>
    confirmed({ client, fail }, listed, async (listed, fail, anew) => {
      const resources = new Map((await resourcesOf(client, anew)).map((resource) => [resource.uri, resource]));
      const found = listed.filter(({ uri }) => resources.has(uri));
      if (found.length === 0) throw new Skip("no SKILL.md is in resources/list");
      for (const skill of found)
        for (const field of ["mimeType", "name", "description"] as const) {
          const given = resources.get(skill.uri)?.[field];
          const [plain, wanted] =
            field === "mimeType"
              ? [given?.replace(/\s*;.*/, ""), "text/markdown"]
              : [given, skill.frontmatter?.[field]];
          if (wanted !== undefined && plain !== wanted)
            complainOf(skill, fail)(
              `has ${quote(given)} as its ${field} in resources/list, instead of ${quote(wanted)}`,
              field,
            );
        }
    }),
});
