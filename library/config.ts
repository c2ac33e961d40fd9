import { dirname, isAbsolute, join, resolve } from "node:path";
import { dig } from "../harness/basics/json.js";
import { RULES } from "../suites/index.js";
import { Config, CONFIG_FORMAT_VERSION } from "./config-schema.js";
import { JsonFile } from "./json-file.js";
import { settingsOf, type CheckOptions } from "./options.js";
import { selectRules } from "./selection.js";
import { UsageError } from "./usage.js";
import { Expander } from "./variables.js";

export interface Configured extends CheckOptions {
  failOn?: string;
  format?: string[];
}

/** A config file's settings, with its paths made relative to the working directory. `flags` may name another target. */
export async function readConfig(path: string, flags: CheckOptions = {}): Promise<Configured> {
  const file = await JsonFile.read("config", path, 1);
  const version = dig(file.value, "formatVersion");
  if (typeof version === "number" && version > CONFIG_FORMAT_VERSION) {
    throw file.errorAt(["formatVersion"], `This config has format ${version}, which needs a newer mcp-conformance.`);
  }
  const { $schema: _schema, formatVersion: _version, call = [], format, env, ...config } = file.as(Config);
  const atKey = <T>(key: string, read: () => T): T => {
    try {
      return read();
    } catch (error) {
      throw error instanceof UsageError ? file.errorAt([key], error.message) : error;
    }
  };
  const folder = dirname(path);
  const beside = (relative: string): string => (isAbsolute(relative) ? relative : join(folder, relative));
  const expander = new Expander(resolve(folder));
  const calls = call.map((entry) => (typeof entry === "string" ? { tool: entry } : entry));
  const withJson = (tool: string, json: unknown): string => (json ? `${tool}=${JSON.stringify(json)}` : tool);
  const options: Configured = {
    ...config,
    from: config.from && beside(config.from),
    baseline: config.baseline && beside(config.baseline),
    cwd: config.server === undefined ? undefined : beside(config.cwd ?? "."),
    format:
      format === undefined
        ? undefined
        : [format].flat().map((output) => output.replace(/=(?!-$)(.+)/s, (_whole, to: string) => `=${beside(to)}`)),
    env,
    call: calls.map((entry) => withJson(entry.tool, dig(entry, "arguments"))),
    answer: calls.filter((entry) => dig(entry, "answer")).map((entry) => withJson(entry.tool, dig(entry, "answer"))),
  };
  for (const key of ["spec", "timeout", "startupTimeout", "runTimeout", "call"] as const)
    atKey(key, () => settingsOf({ [key]: options[key] }));
  for (const key of ["rule", "skip"] as const) atKey(key, () => selectRules(RULES, { [key]: options[key] }));
  const kept = keptUnder(flags, options);
  const expanded = ([name, value]: [string, string]): [string, string] => [name, expander.expand(value, process.env)];
  return { ...kept, env: kept.env && atKey("env", () => Object.fromEntries(Object.entries(env ?? {}).map(expanded))) };
}

/** The file's target goes as a whole, or its credentials, calls and accepted failures would reach another server. */
function keptUnder(flags: CheckOptions, file: Configured): Configured {
  const { server: _server, url: _url, from, name, header: _header, cwd: _cwd, ...untargeted } = file;
  const { env: _env, call: _call, callReadOnly: _readOnly, answer: _answer, baseline, ...general } = untargeted;
  const [named, own] = [addressOf(flags), addressOf(file)];
  if (named !== undefined && named !== own) return own === undefined ? untargeted : general;
  // One baseline serves all the servers of a host config.
  const isSibling = from !== undefined && name !== undefined && (flags.name ?? (named ? undefined : name)) !== name;
  return isSibling ? { ...general, from, baseline } : file;
}

function addressOf({ server, url, from, trace, cwd = "." }: CheckOptions): string | undefined {
  if ((server ?? url ?? from ?? trace) === undefined) return undefined;
  return JSON.stringify([server && [[server].flat().join(" "), resolve(cwd)], url, from && resolve(from), trace]);
}
