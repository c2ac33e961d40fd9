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
  type JsonObject,
  type Listeners,
  type MonitorContext,
  type Reply,
} from "../../../harness/api.js";
import { itemExhibits } from "../../shared/shape.js";

export const NO_SKILL = "the server showed no skill";
export const MAIN_FILE = "/SKILL.md";

export const skills = (level: Clause["level"], heading: string, basis?: Clause["basis"]): Clause =>
  extensionClause("skills", level, heading, basis);

export interface Skill {
  readonly entry: JsonObject;
  readonly uri: string;
  readonly subject: string;
  /** Its directory, with no closing slash. */
  readonly root: string;
  /** None if it is dynamic. */
  readonly files: readonly (JsonObject & { uri: string })[];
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
  return entriesIn(reply).flatMap((entry) => {
    const { uri } = entry;
    if (typeof uri !== "string") return [];
    const files = objectsIn(entry.resources).flatMap((file) =>
      typeof file.uri === "string" ? { ...file, uri: file.uri } : [],
    );
    return { entry, uri, subject: subjectOfSkill(entry), root: uri.replace(/\/[^/]*$/, ""), files, reply };
  });
}

/** Every page of `skills/list`. */
export const skillPages = traffic({
  name: "the skills",
  run: ({ client }) => readPages(client, "skills/list", "skills"),
});

/** The listed skills, of which there is at least one. One that is not named by its SKILL.md is left to skills/uri. */
export const listedSkills = traffic({
  name: "the listed skills",
  uses: { listing: skillPages },
  async run({ listing: { pages, end } }) {
    const refusal = pages.find(({ error }) => error);
    if (refusal && isUnrouted(refusal)) throw new Blocked("skills/list is not routed: see skills/served");
    if (refusal) throw new Missed(`skills/list got ${describeReply(refusal)}`);
    if (end !== "complete") throw new Missed(`skills/list had not ended after ${pages.length} pages`);
    const listed = pages.flatMap(skillsIn).filter(({ uri }) => uri.endsWith(MAIN_FILE));
    if (listed.length === 0) throw new Skip(NO_SKILL);
    return listed;
  },
});

/** Reports a fault of the skill. The text reads on after its name. */
export type Complain = (predicate: string, part: string) => void;

export function complainOf({ subject, uri, reply, entry }: Skill, fail: MonitorContext<Clause>["fail"]): Complain {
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
