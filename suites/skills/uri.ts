import { monitor, quote } from "../../harness/api.js";
import { MAIN_FILE, NO_SKILL, skillPages, skills, watchSkills } from "./support/skills.js";

export default monitor({
  id: "skills/uri",
  title: "A skill's URI ends in its name and SKILL.md",
  fix: "Serve it as skill://<name>/SKILL.md, with the name from its frontmatter. Any prefix goes before the name.",
  idle: NO_SKILL,
  uses: { skillPages },
  clauses: [skills("MUST", "resource-mapping")],
  watch: (context) =>
    watchSkills(context, ({ uri, root, frontmatter: { name } = {} }, complain) => {
      if (!uri.endsWith(MAIN_FILE)) return complain(`has a URI that does not end in ${MAIN_FILE}`, "uri");
      if (
        name !== undefined &&
        ![name, encodeURIComponent(Buffer.from(name).toString())].some((form) => root.endsWith(`/${form}`))
      )
        complain(`is called ${quote(name)}, which is not the name of its directory`, "name");
      return undefined;
    }),
});
