import { monitor } from "../../harness/api.js";
import { NO_SKILL, skillPages, skills, watchSkills } from "./support/skills.js";

const MOST_FILES = 512;
const MOST_BYTES = 16 * 1024 * 1024;

export default monitor({
  id: "skills/limits",
  title: "A skill has at most 512 files and 16 MiB",
  fix: "Split the skill, or move bulk data out of it. A host need not load a larger one.",
  idle: NO_SKILL,
  uses: { skillPages },
  clauses: [skills("SHOULD", "limits")],
  watch: (context) =>
    watchSkills(context, ({ files }, complain) => {
      const bytes = files.reduce((sum, { size = 0 }) => sum + size, 0);
      if (files.length > MOST_FILES) complain(`has ${files.length} files`, "(too many files)");
      if (bytes > MOST_BYTES) complain(`has ${bytes} bytes`, "(too large)");
    }),
});
