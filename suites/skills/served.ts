import { describeReply, isUnrouted, probe } from "../../harness/api.js";
import { missingSkill } from "./support/missing.js";
import { skillPages, skills } from "./support/skills.js";

export default probe({
  id: "skills/served",
  title: "The methods that the Skills extension promises are served",
  fix: "Add handlers for skills/list and skills/get, and with directoryRead for resources/directory/read. Or stop declaring them.",
  uses: { listing: skillPages, missing: missingSkill },
  clauses: [skills("MUST", "enumeration-via-skillslist")],
  check({ listing, missing, fail }) {
    for (const reply of [...listing.pages.slice(0, 1), ...missing].filter(isUnrouted)) {
      const { method } = reply.request;
      fail(method, `The server's capabilities promise ${method}, but it got ${describeReply(reply)}.`, reply);
    }
  },
});
