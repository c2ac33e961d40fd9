import { relative, resolve } from "node:path";
import { dig, objectsIn } from "../../harness/basics/json.js";
import { wordsOf } from "../../reports/source-files.js";
import { HostConfig } from "../host-config.js";
import { isFile } from "../launched.js";
import { UsageError } from "../usage.js";
import { commandFor, fromManifests, manifest, type Candidate } from "./manifests.js";

const HOST_CONFIGS = [
  ".mcp.json",
  ".vscode/mcp.json",
  ".cursor/mcp.json",
  ".gemini/settings.json",
  ".codex/config.toml",
  ".zed/settings.json",
  "opencode.json",
  "opencode.jsonc",
  "mcp.json",
];
const FETCHERS: Readonly<Record<string, readonly string[]>> = { npm: ["npx", "-y"], pypi: ["uvx"] };

/** How the project in the working directory may start its server, the likeliest first. */
export async function findCandidates(): Promise<Candidate[]> {
  const [built, { own, others }, listing] = [await fromManifests(), await fromHosts(), await manifest("server.json")];
  const local = [...built.flatMap((candidate) => withListing(candidate, listing)), ...own];
  // What is published, or a host's other servers, never stands in for code that is here and does not start.
  const elsewhere = [...published(listing), ...(others.length === 1 ? others : [])];
  const all = local.length > 0 ? local : elsewhere;
  if (all.length === 0 && others[0]) {
    const names = others.map(({ target }) => target.name).join(", ");
    throw new UsageError(
      `Which of these is your server: ${names}? Say so, as in: init --from ${others[0].source} --name <server>`,
    );
  }
  return [...new Map(all.map((candidate) => [JSON.stringify(candidate.target), candidate])).values()];
}

/** A project's host config also lists servers that its author only uses. Its own name a file in it. */
async function fromHosts(): Promise<{ own: Candidate[]; others: Candidate[] }> {
  const found = { own: new Array<Candidate>(), others: new Array<Candidate>() };
  for (const from of HOST_CONFIGS.filter(isFile)) {
    const host = await HostConfig.read(from).catch(unlessUnusable);
    for (const name of host?.names.filter((each) => !host.isDisabled(each)) ?? []) {
      const { server = [], cwd = "." } = (await host?.target(name).catch(unlessUnusable))?.options ?? {};
      const words = typeof server === "string" ? wordsOf(server) : server;
      const paths = words.map((word) => relative(".", resolve(cwd, word)));
      const isOwn = paths.some((path) => isFile(path) && !/^\.\.|node_modules/.test(path));
      found[isOwn ? "own" : "others"].push({ source: from, target: { from, name } });
    }
  }
  return found;
}

function unlessUnusable(error: unknown): undefined {
  if (error instanceof UsageError) return undefined;
  throw error;
}

/** The registry's `server.json` says which arguments the project's package takes, and where it then listens. */
function withListing(candidate: Candidate, listing: unknown): Candidate[] {
  const { server = [] } = candidate.target;
  const words = typeof server === "string" ? wordsOf(server) : server;
  const separator = words[0] === "cargo" || words[0] === "npm" ? ["--"] : [];
  const listed = objectsIn(dig(listing, "packages")).flatMap((entry) => {
    const [args, url] = [argumentsOf(entry), urlOf(dig(entry, "transport"))];
    if (args.length === 0 && url === undefined) return [];
    const command = args.length > 0 ? commandFor([...words, ...separator, ...args]) : server;
    return { ...candidate, target: { ...candidate.target, server: command, url } };
  });
  return [...listed.filter(({ target }) => !target.url), candidate, ...listed.filter(({ target }) => target.url)];
}

function published(listing: unknown): Candidate[] {
  const source = "server.json";
  const packages = objectsIn(dig(listing, "packages")).flatMap((entry) => {
    const { registryType, identifier, version } = entry;
    if (typeof identifier !== "string" || typeof registryType !== "string") return [];
    const pinned = typeof version === "string" ? `${identifier}@${version}` : identifier;
    const fetcher = Object.hasOwn(FETCHERS, registryType) && FETCHERS[registryType];
    if (!fetcher) return [];
    return {
      source,
      target: { server: commandFor([...fetcher, pinned, ...argumentsOf(entry)]), url: urlOf(entry.transport) },
    };
  });
  const remotes = objectsIn(dig(listing, "remotes")).flatMap((remote) => urlOf(remote) ?? []);
  return [...packages, ...remotes.map((url) => ({ source, target: { url } }))];
}

/** Those that have a value of their own. One with `{braces}` waits for the user's. */
function argumentsOf(entry: unknown): string[] {
  return objectsIn(dig(entry, "packageArguments")).flatMap(({ type, name, value, default: usual }) => {
    const text = value ?? usual;
    if (typeof text !== "string" || text.includes("{")) return [];
    return type === "named" && typeof name === "string" ? [name, text] : [text];
  });
}

function urlOf(transport: unknown): string | undefined {
  const url = dig(transport, "url");
  return typeof url === "string" && !url.includes("{") ? url : undefined;
}
