import { describeReply, probe, quote } from "../../harness/api.js";
import { readFiles, sampledSkills, skillFiles, type Content } from "./support/files.js";
import { confirmed, skills, skillsIn, type SkillFile } from "./support/skills.js";

export default probe({
  id: "skills/files-match",
  title: "Each file of a skill can be read, and has the digest and size that its entry gives",
  fix: 'Hash and count the very bytes that resources/read gives, as UTF-8 for text. For content that is generated, set resources to "dynamic". A host refuses a file that differs.',
  needs: { read: true },
  uses: { sample: sampledSkills, contents: skillFiles },
  clauses: [skills("MUST", "resources")],
  check: ({ client, sample, contents: first, fail }) =>
    confirmed({ client, fail }, sample, async (listed, fail, anew) => {
      const contents = anew ? await readFiles(client, listed) : first;
      for (const skill of listed)
        for (const file of skill.files.length > 0 ? skill.files : [{ uri: skill.uri }]) {
          const content = contents.get(file.uri);
          if (!content || content.reply.result?.resultType === "input_required") continue;
          const fault = faultIn(file, content);
          if (!fault) continue;
          // The list may come from a cache.
          const [now] = anew ? skillsIn(await client.request("skills/get", { uri: skill.uri })) : [];
          const current = now?.files.find(({ uri }) => uri === file.uri);
          const isMended = current ? !faultIn(current, content) : !content.digest && now?.files.length;
          const subject = `resource ${quote(file.uri, 200)}`;
          if (!isMended) fail(subject, `The ${subject} ${fault}.`, content.reply);
        }
    }),
});

function faultIn(stated: SkillFile, { reply, digest, size }: Content): string | false {
  if (!digest) return `is a file of a skill, but reading it got ${reply.error ? describeReply(reply) : "no contents"}`;
  if ((stated.size ?? size) !== size) return `has ${size} bytes, but its entry says ${stated.size}`;
  return (stated.digest ?? digest) !== digest && "does not have the digest that its entry gives";
}
