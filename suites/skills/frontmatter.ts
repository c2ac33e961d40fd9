import { Blocked, narrowed, probe, quote } from "../../harness/api.js";
import { canonical } from "../../schemas/json.js";
import { readFiles, sampledSkills, skillFiles } from "./support/files.js";
import { confirmed, skills } from "./support/skills.js";

export default probe({
  id: "skills/frontmatter",
  title: "An entry's frontmatter is that of its SKILL.md",
  fix: "Serve SKILL.md whole, starting with its YAML frontmatter, and put every field of that in the entry unchanged. A host refuses a skill where the two differ.",
  needs: { read: true },
  uses: { sample: sampledSkills, contents: skillFiles },
  clauses: [skills("MUST", "frontmatter")],
  async check({ client, sample, contents: first, fail }) {
    if (!sample.some(({ uri }) => first.get(uri)?.text !== undefined))
      throw new Blocked("no SKILL.md could be read: see skills/files-match");
    const { readingsOf } = await import("./support/frontmatter.js");
    await confirmed({ client, fail }, sample, async (listed, fail, anew) => {
      const contents = anew ? await readFiles(client, listed) : first;
      for (const { uri, subject, files, frontmatter } of listed) {
        const { text, reply, digest } = contents.get(uri) ?? {};
        if (text === undefined || !reply) continue;
        const readings = readingsOf(text);
        if (readings.length === 0)
          fail(
            narrowed(subject, "no frontmatter"),
            `The ${subject} does not begin with valid YAML frontmatter.`,
            reply,
          );
        if (readings.length === 0 || !frontmatter) continue;
        // The entry is of another text: the skill has changed since, or it is the finding of skills/files-match.
        if (files.some((file) => file.uri === uri && file.digest !== digest)) continue;
        // An entry that lacks one of these two is the finding of skills/entry-shape.
        const written = Object.keys(readings[0] ?? {}).filter((field) => field !== "name" && field !== "description");
        for (const field of new Set([...Object.keys(frontmatter), ...written]))
          if (!readings.some((reading) => canonical(reading[field]) === canonical(frontmatter[field])))
            fail(
              `${subject} ${field}`,
              `The field ${quote(field)} differs between ${subject} and its entry's frontmatter.`,
              reply,
            );
      }
    });
  },
});
