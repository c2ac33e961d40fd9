import { monitor, NO_SUCH_NAME } from "../../harness/api.js";
import { itemExhibits, modelFaults } from "../shared/shape.js";
import { skillGets } from "./support/files.js";
import { entriesIn, NO_SKILL, skills, subjectOfSkill } from "./support/skills.js";

const RESULTS = new Map([
  ["skills/list", "ListResult"],
  ["skills/get", "GetResult"],
]);

export default monitor({
  id: "skills/entry-shape",
  title: "A skill's entry has uri, frontmatter and resources",
  fix: 'Correct the named field. resources is "dynamic" or a list of { uri, digest, size }, with each digest as sha256: and 64 lower-case hex digits.',
  idle: NO_SKILL,
  uses: { skillGets },
  clauses: [skills("MUST", "resources")],
  watch: ({ protocol, pass, fail }) => ({
    result(reply) {
      const { request, result } = reply;
      const { method } = request;
      const definition = RESULTS.get(method);
      // Any result for an unknown skill is the finding of skills/unknown-uri.
      if (!definition || String(request.params.uri).includes(NO_SUCH_NAME)) return;
      pass();
      for (const { field, text } of modelFaults("skills", definition, result))
        fail(`${method} ${field}`, `In the ${method} result, ${text}.`, reply);
      // It carries the caching hints of any other list, in the revisions that have them.
      for (const {
        path: [field],
        message,
      } of method === "skills/list" ? protocol.checkResult({ method: "tools/list" }, result) : [])
        if (field === "ttlMs" || field === "cacheScope")
          fail(`${method} ${field}`, `In the ${method} result, ${field} ${message}.`, reply);
      for (const entry of entriesIn(reply)) {
        const subject = subjectOfSkill(entry);
        for (const { field, text } of modelFaults("skills", "Skill", entry))
          fail(`${subject} ${field}`, `In the entry of ${subject}, ${text}.`, ...itemExhibits(reply, entry));
      }
    },
  }),
});
