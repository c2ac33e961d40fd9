import { answered, Blocked, describeReply, ERROR, isUnrouted, probe } from "../../harness/api.js";
import { missingSkill } from "./support/missing.js";
import { skills } from "./support/skills.js";

export default probe({
  id: "skills/unknown-uri",
  title: "A skill or directory that does not exist gets error -32602",
  fix: "Answer with error -32602, under every revision: not with -32002, an internal error or an empty result.",
  uses: { missing: missingSkill },
  clauses: [skills("MUST", "retrieval-via-skillsget")],
  check({ missing, fail }) {
    const routed = missing.filter((reply) => !isUnrouted(reply));
    if (routed.length === 0) throw new Blocked("skills/get is not routed: see skills/served");
    for (const reply of routed.filter(({ error }) => error?.code !== ERROR.invalidParams)) {
      const { method } = reply.request;
      fail(
        answered(method, reply),
        `${method} for an unknown skill got ${describeReply(reply)} instead of error -32602.`,
        reply,
      );
    }
  },
});
