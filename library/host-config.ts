import { readFile } from "node:fs/promises";
import { basename, dirname, resolve } from "node:path";
import { parseEnv } from "node:util";
import { Type } from "@sinclair/typebox";
import { dig, objectOr, objectsIn } from "../harness/json.js";
import type { Secret } from "../harness/secrets.js";
import { fileError } from "./files.js";
import { mapOf } from "./config-schema.js";
import { JsonFile } from "./json-file.js";
import type { CheckOptions } from "./options.js";
import { UsageError } from "./usage.js";
import { Expander } from "./variables.js";

const Scalar = Type.Union([Type.String(), Type.Number(), Type.Boolean()]);
const Text = Type.Optional(Type.String());
/** Hosts add keys of their own, so it is open. */
const Entry = Type.Object({
  command: Text,
  args: Type.Optional(Type.Array(Scalar)),
  env: Type.Optional(mapOf(Type.Union([Type.String(), Type.Number(), Type.Boolean(), Type.Null()]))),
  envFile: Text,
  cwd: Text,
  url: Text,
  serverUrl: Text,
  httpUrl: Text,
  headers: Type.Optional(mapOf(Type.String())),
});

export interface HostedTarget {
  readonly options: Pick<CheckOptions, "server" | "url" | "header" | "env" | "cwd">;
  readonly secrets: readonly Secret[];
}

/** The servers in the file of an MCP host: Claude Code, Claude Desktop, Cursor or VS Code. */
export class HostConfig {
  readonly #file: JsonFile;
  readonly #at: string[];

  static async read(path: string): Promise<HostConfig> {
    const file = await JsonFile.read("host config", path);
    const places = [
      ["projects", process.cwd(), "mcpServers"],
      ["mcpServers"],
      ["servers"],
      ["mcp", "servers"],
      ["mcp.servers"],
    ];
    const isServer = (entry: unknown): boolean =>
      dig(entry, "command") !== undefined || dig(entry, "url") !== undefined;
    const isBareList = Object.values(objectOr(file.value)).some(isServer);
    const at =
      places.find((keys) => Object.keys(objectOr(dig(file.value, ...keys))).length > 0) ??
      (isBareList ? [] : undefined);
    if (!at) throw file.errorAt([], 'No servers are listed under "mcpServers", "servers" or "mcp.servers".');
    return new HostConfig(file, at);
  }

  private constructor(file: JsonFile, at: string[]) {
    this.#file = file;
    this.#at = at;
  }

  get names(): string[] {
    return Object.keys(objectOr(dig(this.#file.value, ...this.#at)))
      .filter((name) => !name.startsWith("$"))
      .sort();
  }

  get envFiles(): string[] {
    const { workspace } = workspaceOf(this.#file.path);
    return this.names.flatMap((name) => {
      const file = dig(this.#file.value, ...this.#at, name, "envFile");
      try {
        return typeof file === "string" ? resolve(workspace, new Expander(workspace).expand(file, process.env)) : [];
      } catch {
        // That server's own check names the variable.
        return [];
      }
    });
  }

  isDisabled(name: string): boolean {
    const entry = dig(this.#file.value, ...this.#at, name);
    return dig(entry, "disabled") === true || dig(entry, "enabled") === false;
  }

  /** `given` is from `--env`, and wins over the file's. */
  async target(name: string, given: Readonly<Record<string, string>> = {}): Promise<HostedTarget> {
    const path = [...this.#at, name];
    const entry = this.#file.as(Entry, path);
    const { workspace, isProject } = workspaceOf(this.#file.path);
    const expander = new Expander(workspace);
    const outer = { ...this.#inputDefaults(), ...process.env, ...given };
    const expand = (key: string, text: string, variables = outer): string => {
      try {
        return expander.expand(text, variables);
      } catch (error) {
        throw error instanceof UsageError ? this.#file.errorAt([...path, key], error.message) : error;
      }
    };
    const fromFile =
      entry.envFile === undefined ? {} : await readEnvFile(resolve(workspace, expand("envFile", entry.envFile)));
    const own = Object.entries(entry.env ?? {}).filter(([key, value]) => value !== null && !Object.hasOwn(given, key));
    const env = {
      ...fromFile,
      ...Object.fromEntries(own.map(([key, value]) => [key, expand("env", String(value))])),
      ...given,
    };
    const variables = { ...outer, ...env };

    const url = entry.url ?? entry.serverUrl ?? entry.httpUrl;
    if (entry.command === undefined && url !== undefined) {
      const header = Object.entries(entry.headers ?? {}).map(
        ([key, value]) => `${key}: ${expand("headers", value, variables)}`,
      );
      return { options: { url: expand("url", url, variables), header, env }, secrets: expander.used };
    }
    if (entry.command === undefined)
      throw this.#file.errorAt(path, `The server "${name}" has neither "command" nor "url".`);
    const program = expand("command", entry.command, variables);
    const args = (entry.args ?? []).map((arg) => expand("args", String(arg), variables));
    // Some hosts take a whole command line in place of a program.
    const server = args.length === 0 && /^[\w.-]+\s/.test(program) ? program : [program, ...args];
    const cwd =
      entry.cwd === undefined
        ? isProject
          ? workspace
          : undefined
        : resolve(workspace, expand("cwd", entry.cwd, variables));
    return { options: { server, env, cwd }, secrets: expander.used };
  }

  #inputDefaults(): Record<string, string | undefined> {
    const inputs = objectsIn(dig(this.#file.value, ...this.#at.slice(0, -1), "inputs"));
    const defaults = inputs.flatMap(({ id, default: value }): [string, string][] =>
      typeof id === "string" && typeof value === "string"
        ? [[`INPUT_${id.replace(/\W/g, "_").toUpperCase()}`, value]]
        : [],
    );
    return Object.fromEntries(defaults);
  }
}

/** A project's own file starts its servers in the project's folder. */
function workspaceOf(path: string): { workspace: string; isProject: boolean } {
  const folder = dirname(resolve(path));
  if ([".vscode", ".cursor"].includes(basename(folder))) return { workspace: dirname(folder), isProject: true };
  return basename(path) === ".mcp.json"
    ? { workspace: folder, isProject: true }
    : { workspace: process.cwd(), isProject: false };
}

async function readEnvFile(path: string): Promise<Record<string, string>> {
  const bytes = await readFile(path).catch((error: unknown) =>
    Promise.reject(fileError(`Cannot read the envFile "${path}"`, error)),
  );
  return Object.fromEntries(
    Object.entries(parseEnv(new TextDecoder().decode(bytes))).map(([name, value]) => [name, String(value)]),
  );
}
