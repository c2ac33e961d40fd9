import { META, onRequest } from "../../reference/index.js";
import { changedAfterListing, editSkillReply, ROOT, withSkills } from "../../reference/skills.js";
import { cases } from "../../support/cases.js";
import { refuse } from "../../support/features.js";

export default cases({
  passes: { plant: withSkills() },
  legal: {
    "a file that is edited after the list": {
      plant: [changedAfterListing("skills/list", ({ skills }) => Object(skills)[0].resources[1].size++), withSkills()],
    },
    "a read that takes another round": {
      plant: [
        onRequest("resources/read", ({ params }, _peer, next) =>
          params?.uri === `${ROOT}/forms/letter.md` && !params.requestState
            ? {
                resultType: "input_required",
                requestState: "again",
                _meta: { [META.serverInfo]: { name: "a", version: "1" } },
              }
            : next(),
        ),
        withSkills(),
      ],
      settings: { spec: ["2026-07-28"] },
    },
    "a list that has gone stale": {
      plant: editSkillReply("skills/list", ({ skills }) => Object(skills)[0].resources[1].size++),
    },
  },
  fails: {
    "a wrong size beside a malformed digest": {
      plant: withSkills({ edit: ({ resources: [, file] }) => Object.assign(file, { digest: 7, size: 1 }) }),
      also: { "skills/entry-shape": {} },
      says: /bytes, but its entry says 1/,
    },
    "a size in characters": {
      plant: withSkills({ edit: ({ resources: [file] }) => (file.size = Number(file.size) - 2) }),
      says: /bytes, but its entry says/,
    },
    "generated content under a fixed digest": {
      plant: editSkillReply(
        "resources/read",
        ({ contents }) => Object(contents)[0].text === "Dear customer" && (Object(contents)[0].text = "Dear stranger"),
      ),
      says: /does not have the digest/,
    },
    "no SKILL.md": {
      plant: [
        onRequest("resources/read", ({ params }, _peer, next) =>
          params?.uri === `${ROOT}/SKILL.md` ? refuse(-32602)() : next(),
        ),
        withSkills(),
      ],
      says: /reading it got error -32602/,
    },
  },
});
