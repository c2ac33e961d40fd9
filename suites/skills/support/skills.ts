import {
  Blocked,
  describeReply,
  extensionClause,
  isUnrouted,
  Missed,
  objectsIn,
  quote,
  readPages,
  Skip,
  traffic,
  type Clause,
  type Client,
  type JsonObject,
  type Listeners,
  type Listing,
  type MonitorContext,
  type Reply,
} from "../../../harness/api.js";
import { soundUnder, type ExtensionTypes, type Sound } from "../../../schemas/sound.js";
import { itemExhibits } from "../../shared/shape.js";

export const NO_SKILL = "the server showed no skill";
export const MAIN_FILE = "/SKILL.md";

export const skills = (level: Clause["level"], heading: string, basis?: Clause["basis"]): Clause =>
  extensionClause("skills", level, heading, basis);

type Entry = Sound<ExtensionTypes["skills"]["Skill"]>;
export type SkillFile = Extract<Entry["resources"], unknown[]>[number] & { uri: string };

export interface Skill {
  /** As it came, to be shown. */
  readonly entry: JsonObject;
  readonly frontmatter: Entry["frontmatter"];
  readonly uri: string;
  readonly subject: string;
  /** Its directory, with no closing slash. */
  readonly root: string;
  readonly listsFiles: boolean;
  readonly files: readonly SkillFile[];
  /** The reply that it came in. */
  readonly reply: Reply;
}

export function subjectOfSkill({ uri }: JsonObject): string {
  return typeof uri === "string" ? `resource ${quote(uri, 200)}` : "a skill without a uri";
}

export function entriesIn({ request, result }: Reply): JsonObject[] {
  if (request.method === "skills/get") return objectsIn([result?.skill]);
  return request.method === "skills/list" ? objectsIn(result?.skills) : [];
}

export function skillsIn(reply: Reply): Skill[] {
  const found: Skill[] = [];
  for (const entry of entriesIn(reply)) {
    const { uri, frontmatter, resources } = soundUnder("skills", "Skill", entry);
    if (uri === undefined) continue;
    const listsFiles = resources !== undefined && resources !== "dynamic";
    const files = listsFiles ? resources.filter((file): file is SkillFile => file.uri !== undefined) : [];
    const root = uri.replace(/\/[^/]*$/, "");
    found.push({ entry, frontmatter, uri, subject: subjectOfSkill(entry), root, listsFiles, files, reply });
  }
  return found;
}

const readSkillPages = (client: Client): Promise<Listing> => readPages(client, "skills/list", "skills");

/** Every page of `skills/list`. */
export const skillPages = traffic({
  name: "the skills",
  run: ({ client }) => readSkillPages(client),
});

/** One that is not named by its SKILL.md is left to skills/uri. */
function skillsOn({ pages, end }: Listing): Skill[] {
  const refusal = pages.find(({ error }) => error);
  if (refusal && isUnrouted(refusal)) throw new Blocked("skills/list is not routed: see skills/served");
  if (refusal) throw new Missed(`skills/list got ${describeReply(refusal)}`);
  if (end !== "complete") throw new Missed(`skills/list had not ended after ${pages.length} pages`);
  return pages.flatMap(skillsIn).filter(({ uri }) => uri.endsWith(MAIN_FILE));
}

/** The listed skills, of which there is at least one. */
export const listedSkills = traffic({
  name: "the listed skills",
  uses: { listing: skillPages },
  run({ listing }) {
    const listed = skillsOn(listing);
    if (listed.length === 0) throw new Skip(NO_SKILL);
    return listed;
  },
});

type Fail = MonitorContext<Clause>["fail"];

/**
 * For a rule that holds one answer against another, between which a skill may have been changed or deleted. A finding
 * counts only if it comes again once the skills are listed anew, and then `judge` must ask anew for all else too.
 */
export async function confirmed(
  { client, fail }: { client: Client; fail: Fail },
  listed: readonly Skill[],
  judge: (listed: readonly Skill[], fail: Fail, anew: boolean) => Promise<void> | void,
): Promise<void> {
  const suspects = new Set<string>();
  await judge(listed, (subject) => suspects.add(subject), false);
  if (suspects.size === 0) return;
  const uris = new Set(listed.map(({ uri }) => uri));
  const left = skillsOn(await readSkillPages(client)).filter(({ uri }) => uris.has(uri));
  if (left.length === 0) throw new Skip("the skills were deleted during the run");
  await judge(left, (subject, ...finding) => suspects.has(subject) && fail(subject, ...finding), true);
}

/** Reports a fault of the skill. The text reads on after its name. */
export type Complain = (predicate: string, part: string) => void;

export function complainOf({ subject, uri, reply, entry }: Skill, fail: Fail): Complain {
  return (predicate, part) =>
    fail(`${subject} ${part}`, `The skill ${quote(uri, 200)} ${predicate}.`, ...itemExhibits(reply, entry));
}

/** Listeners that show `inspect` each entry that `skills/list` or `skills/get` gives. */
export function watchSkills(
  { pass, fail }: MonitorContext<Clause>,
  inspect: (skill: Skill, complain: Complain) => void,
): Listeners {
  return {
    result(reply) {
      for (const skill of skillsIn(reply)) {
        pass();
        inspect(skill, complainOf(skill, fail));
      }
    },
  };
}
