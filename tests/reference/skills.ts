import { createHash } from "node:crypto";
import { EXTENSIONS } from "../../schemas/extensions.js";
import type { Plant } from "./definition.js";
import { copy, type Fields, INVALID_PARAMS, isObject, type Request, rpcError } from "./jsonrpc.js";
import { finish } from "./methods.js";
import type { Peer } from "./peer.js";
import { editAnswer, onRequest } from "./plants.js";

export interface SkillPlan {
  root?: string;
  frontmatter?: Fields;
  /** The whole of SKILL.md. By default it is written from the frontmatter. */
  markdown?: string;
  /** Changes the entry that the list and `skills/get` give. */
  edit?: (entry: Fields & { resources: Fields[] }) => unknown;
  /** Laid over its entry in resources/list. Without it the skill is not listed there. */
  listed?: Fields;
}

export const ROOT = "skill://acme/refunds";
export const FRONTMATTER = { name: "refunds", description: "Gives money back, in € too.", license: "MIT" };

function build({ root = ROOT, frontmatter = FRONTMATTER, markdown, edit }: SkillPlan) {
  const fields = Object.entries(frontmatter).map(([name, value]) => `${name}: ${JSON.stringify(value)}\n`);
  const uri = `${root}/SKILL.md`;
  const files = new Map([
    [uri, markdown ?? `---\n${fields.join("")}---\n\nSee forms/letter.md.\n`],
    [`${root}/forms/letter.md`, "Dear customer"],
  ]);
  const resources = [...files].map(([file, text]) => ({
    uri: file,
    digest: `sha256:${createHash("sha256").update(text).digest("hex")}`,
    size: Buffer.byteLength(text),
  }));
  const entry = { uri, frontmatter: copy(frontmatter), resources };
  edit?.(entry);
  return { entry, files };
}

/** Declares the extension with `directoryRead`, and serves these skills, one to a page. Plant faults before it. */
export function withSkills(...plans: SkillPlan[]): Plant {
  const skills = (plans.length > 0 ? plans : [{}]).map(build);
  const files = new Map(skills.flatMap((skill) => [...skill.files]));

  function childrenOf(uri: string): Fields[] {
    const paths = [...files.keys()]
      .filter((file) => file.startsWith(`${uri}/`))
      .map((file) => file.slice(uri.length + 1));
    if (paths.length === 0) throw rpcError(INVALID_PARAMS, "No such directory");
    return [...new Set(paths.map((path) => path.replace(/\/.*/, "")))].map((name) => ({
      uri: `${uri}/${name}`,
      name,
      mimeType: files.has(`${uri}/${name}`) ? "text/markdown" : "inode/directory",
    }));
  }

  function answer({ method, params = {} }: Request, peer: Peer): Fields | undefined {
    const uri = String(params.uri);
    if (method === "resources/directory/read") return { resources: childrenOf(uri) };
    if (method === "resources/read" && files.has(uri))
      return { contents: [{ uri, mimeType: "text/markdown", text: files.get(uri) }] };
    if (method === "skills/list") {
      const index = Number(params.cursor ?? 0);
      const nextCursor = index + 1 < skills.length ? String(index + 1) : undefined;
      const hints = peer.era === "modern" && { ttlMs: 0, cacheScope: "private" };
      return { skills: [skills[index]?.entry], nextCursor, ...hints };
    }
    if (method !== "skills/get") return undefined;
    const skill = skills.find(({ entry }) => entry.uri === uri)?.entry;
    if (!skill) throw rpcError(INVALID_PARAMS, "No such skill");
    return { skill };
  }

  return (server) => {
    const { name, description } = FRONTMATTER;
    for (const { listed } of plans)
      if (listed)
        server.resources.push({ uri: `${ROOT}/SKILL.md`, name, description, mimeType: "text/markdown", ...listed });
    onRequest("*", async (request, peer, next) => {
      const own = answer(request, peer);
      if (own) return copy(finish(own, request, peer));
      const result = await next();
      if (isObject(result) && isObject(result.capabilities))
        result.capabilities.extensions = { [EXTENSIONS.skills.id]: { directoryRead: true } };
      return result;
    })(server);
  };
}

/** A skill server whose results for one method are edited in place. */
export function editSkillReply(method: string, edit: (result: Fields, request: Request) => unknown): Plant[] {
  return [editAnswer(method, edit), withSkills()];
}

/** The skills change right after they are first listed. Until then, `edit` gives a method's results their older form. */
export function changedAfterListing(method: string, edit: (result: Fields) => unknown): Plant {
  return (server) => {
    let isChanged = false;
    editAnswer("*", (result, request) => {
      if (!isChanged && request.method === method) edit(result);
      isChanged ||= request.method === "skills/list";
    })(server);
  };
}

/** One more skill is in the first list, and gone by the next request. */
export const deletedSkill = changedAfterListing("skills/list", ({ skills }) =>
  Object(skills).unshift(build({ root: "skill://gone", frontmatter: { ...FRONTMATTER, name: "gone" } }).entry),
);
