import { onRequest } from "../../reference/index.js";
import { changedAfterListing, editSkillReply, ROOT, withSkills } from "../../reference/skills.js";
import { cases } from "../../support/cases.js";
import { insteadOfError, refuse } from "../../support/features.js";

const READ = "resources/directory/read";

export default cases({
  passes: { plant: withSkills() },
  legal: {
    "a file that is deleted after the list": {
      plant: [
        changedAfterListing("skills/list", ({ skills }) => {
          const [{ resources }] = Object(skills);
          resources.push({ ...resources[1], uri: `${ROOT}/old/notes.md` });
        }),
        withSkills(),
      ],
    },
  },
  fails: {
    "only the root": {
      plant: [
        onRequest(READ, ({ params }, _peer, next) => (params?.uri === ROOT ? next() : refuse(-32602)())),
        withSkills(),
      ],
      says: /forms" got error -32602/,
    },
    "only files": {
      plant: editSkillReply(READ, ({ resources }, { params }) => params?.uri === ROOT && Object(resources).pop()),
      says: /leaves out .*forms"/,
    },
    "a file as a directory": {
      plant: [
        insteadOfError(
          READ,
          () => ({ resources: [] }),
          ({ uri }) => uri.endsWith(".md"),
        ),
        withSkills(),
      ],
      says: /for a file got a result/,
    },
  },
});
