import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve, sep } from "node:path";
import { dig } from "../harness/basics/json.js";
import { listOr, objectOr } from "../schemas/json.js";
import type { JsonFile } from "./json-file.js";

/** Hosts differ in what they fill into a value. `literal` ones fill in nothing. */
export type Dialect = "common" | "vscode" | "gemini" | "opencode" | "literal";

export interface Listed {
  /** Where in the file its entry stands. */
  readonly at: readonly string[];
  readonly dialect: Dialect;
  readonly isDisabled: boolean;
}

const ADDRESS_KEYS = ["command", "url", "serverUrl", "httpUrl"];
const PLACES: readonly (readonly [keys: readonly string[], Dialect])[] = [
  [["mcpServers"], "common"],
  [["servers"], "vscode"],
  [["mcp", "servers"], "vscode"],
  [["mcp.servers"], "vscode"],
  [["settings", "mcp", "servers"], "vscode"],
  [["customizations", "vscode", "mcp", "servers"], "vscode"],
  [["mcp_servers"], "literal"],
  [["context_servers"], "literal"],
];
/** Other settings stand here too, so only what has an address is a server. */
const SHARED_PLACES: typeof PLACES = [
  [["mcp"], "opencode"],
  [[], "common"],
];

/** The servers of any host's file, by name. */
export function serversIn({ path, value }: JsonFile): Map<string, Listed> {
  const hasAddress = (entry: unknown): boolean => ADDRESS_KEYS.some((key) => dig(entry, key) !== undefined);
  // Zed also lists the settings of servers that its extensions start.
  const isServer = (entry: unknown): boolean => hasAddress(entry) || dig(entry, "settings") === undefined;
  const project = ["projects", projectKey(value)];
  const [allowed, excluded] = [dig(value, "mcp", "allowed"), dig(value, "mcp", "excluded")];
  const switchedOff = [...listOr(excluded), ...listOr(dig(value, ...project, "disabledMcpServers"))];
  const listedAt = ([keys, usual]: (typeof PLACES)[number], counts: typeof isServer): [string, Listed][] =>
    Object.entries(objectOr(dig(value, ...keys)))
      .filter(([name, entry]) => !name.startsWith("$") && counts(entry))
      .map(([name, entry]) => {
        const isOff = dig(entry, "disabled") === true || dig(entry, "enabled") === false || switchedOff.includes(name);
        const isDisabled = isOff || (Array.isArray(allowed) && allowed.length > 0 && !allowed.includes(name));
        return [name, { at: [...keys, name], dialect: dialectOf(path, entry, usual), isDisabled }];
      });
  const general = [
    ...PLACES.map((place) => listedAt(place, isServer)),
    ...SHARED_PLACES.map((place) => listedAt(place, hasAddress)),
  ].find((servers) => servers.length > 0);
  // Claude Code has the user's servers and the project's, which win.
  return new Map([...(general ?? []), ...listedAt([[...project, "mcpServers"], "common"], isServer)]);
}

function dialectOf(path: string, entry: unknown, usual: Dialect): Dialect {
  if (Array.isArray(dig(entry, "command")) || /^opencode\.jsonc?$/.test(basename(path))) return "opencode";
  const isGeminis =
    ["settings.json", "gemini-extension.json"].includes(basename(path)) ||
    ["httpUrl", "trust"].some((key) => dig(entry, key) !== undefined);
  return usual === "common" && isGeminis ? "gemini" : usual;
}

/** Claude Code files a project under its folder or its repository's, with either kind of slash. */
function projectKey(settings: unknown): string {
  let root = process.cwd();
  while (!existsSync(join(root, ".git")) && root !== dirname(root)) root = dirname(root);
  const keys = [process.cwd(), root].flatMap((folder) => [folder, folder.replaceAll(sep, "/")]);
  return keys.find((key) => dig(settings, "projects", key)) ?? process.cwd();
}

/** A project's own file starts its servers in the project's folder. */
export function workspaceOf(path: string): { workspace: string; isProject: boolean } {
  const folder = dirname(resolve(path));
  const above = dirname(folder);
  const isUsers = above === homedir() && ![".vscode", ".cursor"].includes(basename(folder));
  if (/^\.(?:vscode|cursor|gemini|codex|zed|opencode|devcontainer)$/.test(basename(folder)) && !isUsers)
    return { workspace: above, isProject: true };
  const isBeside = /^(?:\.mcp\.json|gemini-extension\.json|opencode\.jsonc?|.*\.code-workspace)$/.test(basename(path));
  return isBeside && basename(above) !== ".config"
    ? { workspace: folder, isProject: true }
    : { workspace: process.cwd(), isProject: false };
}
