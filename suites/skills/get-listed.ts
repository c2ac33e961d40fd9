import { answered, Blocked, describeReply, isUnrouted, narrowed, probe, quote } from "../../harness/api.js";
import { getEach, skillGets } from "./support/files.js";
import { confirmed, skills, skillsIn } from "./support/skills.js";

export default probe({
  id: "skills/get-listed",
  title: "skills/get gives each listed skill",
  fix: "Look the skill up by the whole URI of its SKILL.md, and answer with its entry under skill.",
  uses: { gets: skillGets },
  clauses: [skills("MUST", "retrieval-via-skillsget")],
  async check({ client, gets, fail }) {
    if (gets.every(({ reply }) => isUnrouted(reply))) throw new Blocked("skills/get is not routed: see skills/served");
    const sample = gets.map(({ skill }) => skill);
    await confirmed({ client, fail }, sample, async (listed, fail, anew) => {
      for (const { skill, reply } of anew ? await getEach(client, listed) : gets) {
        const { subject, uri } = skill;
        const [given] = skillsIn(reply);
        const lead = `The skill ${quote(uri, 200)} is listed, but skills/get for it`;
        if (reply.error) fail(answered(subject, reply), `${lead} got ${describeReply(reply)}.`, reply);
        else if (given && given.uri !== uri)
          fail(narrowed(subject, "another skill"), `${lead} gave ${quote(given.uri, 200)}.`, reply);
      }
    });
  },
});
