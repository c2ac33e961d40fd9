import { monitor, quote } from "../../harness/api.js";
import { NO_SKILL, skillPages, skills, watchSkills } from "./support/skills.js";

/** From the Agent Skills specification, in characters. */
const LONGEST = { name: 64, description: 1024, compatibility: 500 };
const NAME = /^[\p{Ll}\p{Lo}\p{N}]+(?:-[\p{Ll}\p{Lo}\p{N}]+)*$/u;

export default monitor({
  id: "skills/format",
  title: "A skill's name and description are as Agent Skills allows",
  fix: "Use up to 64 lower-case letters, digits and single inner hyphens for the name, and 1 to 1024 characters for the description.",
  idle: NO_SKILL,
  uses: { skillPages },
  clauses: [skills("MUST", "skill-format")],
  watch: (context) =>
    watchSkills(context, ({ frontmatter = {} }, complain) => {
      const { name, description } = frontmatter;
      if (name !== undefined && !NAME.test(name))
        complain(`has the name ${quote(name)}, which Agent Skills does not allow`, "name");
      if (description?.trim() === "") complain("has an empty description", "description");
      for (const [field, longest] of Object.entries(LONGEST)) {
        const value = frontmatter[field];
        if (typeof value === "string" && Array.from(value).length > longest)
          complain(`has a ${field} of more than ${longest} characters`, field);
      }
    }),
});
