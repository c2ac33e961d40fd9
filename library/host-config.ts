import { delimiter, dirname, resolve } from "node:path";
import { Type } from "@sinclair/typebox";
import { dig, objectsIn } from "../harness/basics/json.js";
import type { Secret } from "../harness/secrets/index.js";
import { mapOf } from "./config-schema.js";
import { readText } from "./files.js";
import { SET_BY_THE_CHECKER } from "./headers.js";
import { serversIn, workspaceOf, type Listed } from "./host-lists.js";
import { JsonFile } from "./json-file.js";
import type { CheckOptions } from "./options.js";
import { unknownName, UsageError } from "./usage.js";
import { Expander, untildified } from "./variables.js";

const Scalar = Type.Union([Type.String(), Type.Number(), Type.Boolean()]);
const Text = Type.Optional(Type.String());
const TextMap = Type.Optional(mapOf(Type.String()));
const Args = Type.Optional(Type.Array(Scalar));
const Env = Type.Optional(mapOf(Type.Union([Type.String(), Type.Number(), Type.Boolean(), Type.Null()])));
/** Every host's keys. They add others of their own, so it is open. */
const Entry = Type.Object({
  // opencode has a list, and Zed had an object.
  command: Type.Optional(
    Type.Union([
      Type.String(),
      Type.Array(Type.String(), { minItems: 1 }),
      Type.Object({ path: Type.String(), args: Args, env: Env }),
    ]),
  ),
  args: Args,
  env: Env,
  environment: Env,
  envFile: Text,
  cwd: Text,
  url: Text,
  serverUrl: Text,
  httpUrl: Text,
  headers: TextMap,
  // These are Codex's.
  env_vars: Type.Optional(Type.Array(Type.Union([Type.String(), Type.Object({ name: Type.String() })]))),
  bearer_token_env_var: Text,
  http_headers: TextMap,
  env_http_headers: TextMap,
});

export interface HostedTarget {
  readonly options: Pick<CheckOptions, "server" | "url" | "header" | "env" | "cwd">;
  readonly secrets: readonly Secret[];
}

/** The servers in the file of an MCP host. */
export class HostConfig {
  readonly #file: JsonFile;
  readonly #servers: ReadonlyMap<string, Listed>;

  static async read(path: string): Promise<HostConfig> {
    const file = await (/\.toml$/i.test(path)
      ? JsonFile.readToml("host config", path)
      : JsonFile.read("host config", path));
    const servers = serversIn(file);
    if (servers.size > 0) return new HostConfig(file, servers);
    throw file.errorAt(
      [],
      'No servers are listed under "mcpServers", "servers", "mcp_servers", "context_servers" or "mcp".',
    );
  }

  private constructor(file: JsonFile, servers: ReadonlyMap<string, Listed>) {
    this.#file = file;
    this.#servers = servers;
  }

  get names(): string[] {
    return [...this.#servers.keys()].sort();
  }

  get envFiles(): string[] {
    const { workspace } = workspaceOf(this.#file.path);
    return [...this.#servers.values()].flatMap(({ at }) => {
      const file = dig(this.#file.value, ...at, "envFile");
      try {
        return typeof file === "string" ? resolve(workspace, new Expander(workspace).expand(file, process.env)) : [];
      } catch {
        // That server's own check names the variable.
        return [];
      }
    });
  }

  isDisabled(name: string): boolean {
    return this.#servers.get(name)?.isDisabled ?? false;
  }

  /** `given` is from `--env`, and wins over the file's. */
  async target(name: string, given: Readonly<Record<string, string>> = {}): Promise<HostedTarget> {
    const listed = this.#servers.get(name);
    if (!listed) throw unknownName("server", name, this.names);
    const { at, dialect } = listed;
    const entry = this.#file.as(Entry, at);
    const { workspace, isProject } = workspaceOf(this.#file.path);
    const expander = new Expander(workspace, dialect, dirname(this.#file.path));
    let variables = { ...this.#inputDefaults(at), ...process.env, ...given };
    const expand = (key: string, text: string): string => {
      try {
        const expanded = expander.expand(text, variables);
        return dialect === "vscode" && ["command", "args", "cwd"].includes(key) ? untildified(expanded) : expanded;
      } catch (error) {
        throw error instanceof UsageError ? this.#file.errorAt([...at, key], error.message) : error;
      }
    };
    const { command = [] } = entry;
    const nested = typeof command === "object" && "path" in command ? command : { path: command, args: [], env: {} };
    const env =
      entry.envFile === undefined ? {} : await readEnvFile(resolve(workspace, expand("envFile", entry.envFile)));
    for (const passed of entry.env_vars ?? []) {
      const key = typeof passed === "string" ? passed : passed.name;
      if (process.env[key] !== undefined) env[key] = process.env[key];
    }
    const own = Object.entries({ ...nested.env, ...entry.environment, ...entry.env })
      .filter(([key, value]) => value !== null && !Object.hasOwn(given, key))
      .map(([key, value]): [string, string] => {
        // VS Code adds to the PATH where other hosts replace it.
        const inherited = dialect === "vscode" && /^path$/i.test(key) ? (env[key] ?? process.env[key]) : undefined;
        return [key, (inherited ? inherited + delimiter : "") + expand("env", String(value))];
      });
    const options = { env: { ...env, ...Object.fromEntries(own), ...given } };
    variables = { ...variables, ...options.env };

    const url = entry.httpUrl ?? entry.url ?? entry.serverUrl;
    if (url !== undefined && (entry.command === undefined || dialect === "gemini")) {
      const written = Object.entries({ ...entry.http_headers, ...entry.headers });
      const header = [
        ...written
          .filter(([key]) => !SET_BY_THE_CHECKER.test(key))
          .map(([key, value]) => `${key}: ${expand("headers", value)}`),
        ...Object.entries(entry.env_http_headers ?? {}).flatMap(([key, from]) =>
          variables[from] ? `${key}: \${${from}}` : [],
        ),
        ...(entry.bearer_token_env_var ? [`Authorization: Bearer \${${entry.bearer_token_env_var}}`] : []),
      ];
      return { options: { ...options, url: expand("url", url), header }, secrets: expander.used };
    }
    if (entry.command === undefined)
      throw this.#file.errorAt(at, `The server "${name}" has neither "command" nor "url".`);
    const words = [nested.path, nested.args ?? [], entry.args ?? []].flat();
    const [program = "", ...args] = words.map((word, index) => expand(index === 0 ? "command" : "args", String(word)));
    // Some hosts take a whole command line in place of a program.
    const server = args.length === 0 && /^[\w.-]+\s/.test(program) ? program : [program, ...args];
    const usual = isProject ? workspace : undefined;
    const cwd = entry.cwd === undefined ? usual : resolve(workspace, expand("cwd", entry.cwd));
    return { options: { ...options, server, cwd }, secrets: expander.used };
  }

  #inputDefaults(at: readonly string[]): Record<string, string | undefined> {
    const inputs = objectsIn(dig(this.#file.value, ...at.slice(0, -2), "inputs"));
    const defaults = inputs.flatMap(({ id, default: value }): [string, string][] =>
      typeof id === "string" && typeof value === "string"
        ? [[`INPUT_${id.replace(/\W/g, "_").toUpperCase()}`, value]]
        : [],
    );
    return Object.fromEntries(defaults);
  }
}

/** Node's own parser makes a line of spaces part of the next name. */
async function readEnvFile(path: string): Promise<Record<string, string>> {
  const { default: dotenv } = await import("dotenv");
  return dotenv.parse(await readText("envFile", path));
}
