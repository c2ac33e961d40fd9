import { describeReply, probe, quote } from "../../harness/api.js";
import { sampledSkills, skillFiles } from "./support/files.js";
import { skills, skillsIn } from "./support/skills.js";

const DIGEST = /^sha256:[\da-f]{64}$/;

export default probe({
  id: "skills/files-match",
  title: "Each file of a skill can be read, and has the digest and size that its entry gives",
  fix: 'Hash and count the very bytes that resources/read gives, as UTF-8 for text. For content that is generated, set resources to "dynamic". A host refuses a file that differs.',
  needs: { read: true },
  uses: { sample: sampledSkills, contents: skillFiles },
  clauses: [skills("MUST", "resources")],
  async check({ client, sample, contents, fail }) {
    for (const skill of sample)
      for (const file of skill.files.length > 0 ? skill.files : [{ uri: skill.uri }]) {
        const content = contents.get(file.uri);
        if (!content || content.reply.result?.resultType === "input_required") continue;
        const { reply, digest, size } = content;
        const subject = `resource ${quote(file.uri, 200)}`;
        // Fields of the wrong shape are the finding of skills/entry-shape.
        const faultIn = (stated: Record<string, unknown>): string | false => {
          if (Number.isInteger(stated.size) && stated.size !== size)
            return `has ${size} bytes, but its entry says ${quote(stated.size)}`;
          return (
            DIGEST.test(String(stated.digest)) &&
            stated.digest !== digest &&
            "does not have the digest that its entry gives"
          );
        };
        const fault = digest
          ? faultIn(file)
          : `is a file of a skill, but reading it got ${reply.error ? describeReply(reply) : "no contents"}`;
        if (!fault) continue;
        // The skill may have changed since it was listed.
        const [now] = skillsIn(await client.request("skills/get", { uri: skill.uri }));
        const current = now?.files.find(({ uri }) => uri === file.uri);
        const isMended = digest ? current && !faultIn(current) : now && now.files.length > 0 && !current;
        if (!isMended) fail(subject, `The ${subject} ${fault}.`, reply);
      }
  },
});
