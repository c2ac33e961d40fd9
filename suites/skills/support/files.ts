import { objectsIn, readList, traffic, type Client, type Reply } from "../../../harness/api.js";
import { soundResult } from "../../../schemas/sound.js";
import { bytesOf } from "../../shared/content.js";
import { shortenContents } from "../../traffic/samples.js";
import { listedSkills, type Skill } from "./skills.js";

/** Under each revision. Every SKILL.md comes before any other file. */
const MOST_FILES = 200;

export interface Content {
  readonly reply: Reply;
  /** These two are absent if the reply holds no bytes. */
  readonly digest?: string;
  readonly size?: number;
  /** Of a SKILL.md. */
  readonly text?: string;
}

/** The skills that get requests of their own. */
export const sampledSkills = traffic({
  name: "a sample of the skills",
  uses: { listed: listedSkills },
  run: async ({ listed, someOf }) => someOf(listed.slice(0, MOST_FILES / 2), 1),
});

/** The skills as `skills/get` gives them. */
export const skillGets = traffic({
  name: "skills/get for the listed skills",
  uses: { sample: sampledSkills },
  run: ({ client, sample }) => getEach(client, sample),
});

export async function getEach(client: Client, sample: readonly Skill[]): Promise<{ skill: Skill; reply: Reply }[]> {
  const gets = [];
  for (const skill of sample) gets.push({ skill, reply: await client.request("skills/get", { uri: skill.uri }) });
  return gets;
}

/** What the files of the skills hold, by URI. */
export const skillFiles = traffic({
  name: "the files of the skills",
  needs: { read: true },
  uses: { sample: sampledSkills },
  run: ({ client, sample }) => readFiles(client, sample),
});

export async function readFiles(client: Client, sample: readonly Skill[]): Promise<Map<string, Content>> {
  const main = sample.map(({ uri }) => uri);
  // A file outside its skill could be anything, and is the finding of skills/manifest.
  const supporting = sample.flatMap((skill) => skill.files.map(({ uri }) => uri).filter((uri) => isInside(uri, skill)));
  const contents = new Map<string, Content>();
  for (const uri of [...new Set([...main, ...supporting])].slice(0, MOST_FILES))
    contents.set(uri, await read(client, uri, main.includes(uri)));
  return contents;
}

/** What `resources/list` gave at the start, or gives now. */
export async function resourcesOf(client: Client, anew: boolean) {
  if (!client.declares("resources")) return [];
  const { pages } = await (anew ? readList(client, "resources") : client.list("resources"));
  return pages
    .flatMap(({ result = {} }) => soundResult(client.protocol, "resources/list", result).resources ?? [])
    .flatMap(({ uri, name, description, mimeType }) => (uri === undefined ? [] : { uri, name, description, mimeType }));
}

export function isInside(uri: string, { root }: Skill): boolean {
  return uri.startsWith(`${root}/`) && !/\/(?:\.|%2e){2}(?:\/|$)/i.test(uri.slice(root.length));
}

async function read(client: Client, uri: string, keepsText: boolean): Promise<Content> {
  const reply = await client.request("resources/read", { uri });
  const entries = objectsIn(reply.result?.contents);
  const bytes = bytesOf(entries.find((entry) => entry.uri === uri) ?? entries[0]);
  shortenContents(reply);
  if (!bytes) return { reply };
  const digest = `sha256:${Buffer.from(await crypto.subtle.digest("SHA-256", bytes)).toString("hex")}`;
  return { reply, digest, size: bytes.length, ...(keepsText && { text: bytes.toString() }) };
}
