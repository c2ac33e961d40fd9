import {
  answered,
  Blocked,
  describeReply,
  ERROR,
  isUnrouted,
  LIMITS,
  narrowed,
  probe,
  quote,
  readPages,
  Skip,
} from "../../harness/api.js";
import { isInside, sampledSkills } from "./support/files.js";
import { READ_DIRECTORY, readsDirectories } from "./support/missing.js";
import { confirmed, skills, type Skill } from "./support/skills.js";

export default probe({
  id: "skills/directory-read",
  title: "Each directory of a skill gives its direct children, and a file is no directory",
  fix: "Answer for the skill's root and each folder below it, with every file and folder directly in it. Give a folder the mimeType inode/directory, and answer a file's URI with error -32602.",
  needs: { read: true },
  uses: { sample: sampledSkills },
  clauses: [skills("MUST", "resourcesdirectoryread")],
  async check({ client, sample, fail }) {
    if (!readsDirectories(client)) throw new Skip("the server does not declare directoryRead");
    await confirmed({ client, fail }, sample, async (listed, fail) => {
      for (const [uri, expected] of listed.flatMap((skill) => [...treeOf(skill)]).slice(0, LIMITS.samples * 2)) {
        const subject = `resource ${quote(uri, 200)}`;
        const { items, pages } = await readPages(client, READ_DIRECTORY, "resources", { uri });
        const refusal = pages.find(({ error }) => error);
        if (refusal && isUnrouted(refusal)) throw new Blocked(`${READ_DIRECTORY} is not routed: see skills/served`);
        const complain = (fault: string, text: string): void =>
          fail(narrowed(subject, fault), `The directory ${quote(uri, 200)} ${text}.`, ...pages.slice(-1));
        const children = new Map(items.map((item) => [String(item.uri), item]));
        const deep = [...children.keys()].find((child) => child.replace(/\/[^/]+$/, "") !== uri);
        const left = [...expected].find(([child]) => !children.has(child));
        const unmarked = [...expected].find(
          ([child, isFolder]) => isFolder && children.get(child)?.mimeType !== "inode/directory",
        );
        if (refusal) complain("an error", `got ${describeReply(refusal)}`);
        else if (deep) complain("no direct child", `gives ${quote(deep, 200)}, which is not the URI of a direct child`);
        else if (left) complain("a child left out", `leaves out ${quote(left[0], 200)}`);
        else if (unmarked) complain("a folder's type", `does not give ${quote(unmarked[0], 200)} as inode/directory`);
      }
      const reply = await client.request(READ_DIRECTORY, { uri: listed[0]?.uri });
      if (reply.error?.code !== ERROR.invalidParams)
        fail(
          answered(READ_DIRECTORY, reply),
          `${READ_DIRECTORY} for a file got ${describeReply(reply)} instead of error -32602.`,
          reply,
        );
    });
  },
});

/** By directory, the children that the skill's entry shows it to have, and whether each is a folder. */
function treeOf(skill: Skill): Map<string, Map<string, boolean>> {
  const tree = new Map<string, Map<string, boolean>>();
  for (const { uri } of [skill, ...skill.files].filter((file) => isInside(file.uri, skill))) {
    let parent = skill.root;
    for (const segment of uri.slice(parent.length + 1).split("/")) {
      const child = `${parent}/${segment}`;
      tree.set(parent, (tree.get(parent) ?? new Map<string, boolean>()).set(child, child !== uri));
      parent = child;
    }
  }
  return tree;
}
