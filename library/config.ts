import { dirname, isAbsolute, join, resolve } from "node:path";
import { dig } from "../harness/basics/json.js";
import { FORMS } from "../reports/report.js";
import { mapValues } from "../schemas/json.js";
import { RULES } from "../suites/index.js";
import { NO_ACCESS } from "./access-options.js";
import { Config, CONFIG_FORMAT_VERSION } from "./config-schema.js";
import { milliseconds } from "./duration.js";
import { JsonFile } from "./json-file.js";
import { settingsOf, type CheckOptions } from "./options.js";
import { selectRules } from "./selection.js";
import { oneOf, UsageError } from "./usage.js";
import { Expander } from "./variables.js";

export interface Configured extends CheckOptions {
  failOn?: string;
  format?: string[];
}

interface Forms extends Configured {
  /** The second form, unless the flags choose one. */
  http?: Configured;
  /** `--name` chose the form, and names no server of a host config. */
  isNamedForm?: true;
}

/** A config file's settings, with its paths made relative to the working directory. `flags` may name another target. */
export async function readConfig(path: string, flags: CheckOptions = {}): Promise<Forms> {
  const file = await JsonFile.read("config", path, 1);
  const version = dig(file.value, "formatVersion");
  if (typeof version === "number" && version > CONFIG_FORMAT_VERSION) {
    throw file.errorAt(["formatVersion"], `This config has format ${version}, which needs a newer mcp-conformance.`);
  }
  const { $schema: _schema, formatVersion: _version, call = [], format, env, http, ...config } = file.as(Config);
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
  const calls = call.map((entry): Exclude<typeof entry, string> =>
    typeof entry === "string" ? { tool: entry } : entry,
  );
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
    call: calls.map(({ tool, arguments: args, expect }) =>
      expect ? { tool, arguments: args, expect } : withJson(tool, args),
    ),
    answer: calls.filter((entry) => dig(entry, "answer")).map((entry) => withJson(entry.tool, dig(entry, "answer"))),
  };
  for (const key of ["spec", "timeout", "startupTimeout", "runTimeout", "idle", "call"] as const)
    atKey(key, () => settingsOf({ [key]: options[key] }));
  atKey("fuzzTime", () => milliseconds("--fuzz-time", options.fuzzTime ?? 1));
  for (const key of ["rule", "skip"] as const) atKey(key, () => selectRules(RULES, { [key]: options[key] }));
  const expanded = (form: Configured): Configured => ({
    ...form,
    env: form.env && atKey("env", () => mapValues(form.env ?? {}, (value) => expander.expand(value, process.env))),
  });
  if (!http) return expanded(keptUnder(flags, options));
  if (config.server === undefined || (config.url ?? config.from ?? config.header) !== undefined)
    throw file.errorAt(
      ["http"],
      '"http" goes beside the "server" of a stdio form, with no "url", "header" or "from" there.',
    );
  const cwd = http.server === undefined ? undefined : beside(http.cwd ?? config.cwd ?? ".");
  const forms = {
    stdio: { ...options, ...NO_ACCESS },
    http: { ...options, server: undefined, ...http, cwd, env: { ...env, ...http.env } },
  };
  const named = addressOf(flags);
  if (named !== undefined) return expanded(named === addressOf(forms.http) ? forms.http : keptUnder(flags, options));
  if (flags.name !== undefined) return { ...expanded(forms[oneOf("form", flags.name, FORMS)]), isNamedForm: true };
  return { ...expanded(options), http: expanded(forms.http) };
}

/** The file's target goes as a whole, or its credentials, calls and accepted failures would reach another server. */
function keptUnder(flags: CheckOptions, file: Configured): Configured {
  const unsigned = { ...file, clientId: undefined };
  const { server: _server, url: _url, from, name, header: _header, cwd: _cwd, ...untargeted } = unsigned;
  const { env: _env, call: _call, callReadOnly: _readOnly, answer: _answer, baseline, ...unaimed } = untargeted;
  const { fuzz: _fuzz, seed: _seed, fuzzTime: _fuzzTime, ...general } = unaimed;
  const [named, own] = [addressOf(flags), addressOf(file)];
  if (named !== undefined && named !== own) return own === undefined ? untargeted : { ...general, ...NO_ACCESS };
  // One baseline serves all the servers of a host config.
  const isSibling = from !== undefined && name !== undefined && (flags.name ?? (named ? undefined : name)) !== name;
  return isSibling ? { ...general, redirectUri: undefined, scope: undefined, from, baseline } : file;
}

export function addressOf({ server, url, from, trace, cwd = "." }: CheckOptions): string | undefined {
  if ((server ?? url ?? from ?? trace) === undefined) return undefined;
  return JSON.stringify([server && [[server].flat().join(" "), resolve(cwd)], url, from && resolve(from), trace]);
}
