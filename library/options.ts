import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { DEFAULT_SETTINGS, type Command, type Progress, type RunSettings } from "../harness/basics/settings.js";
import { isObject } from "../schemas/json.js";
import { REVISIONS } from "../schemas/revisions.js";
import type { AccessOptions } from "./access-options.js";
import { callsOf, type CallOptions } from "./calls.js";
import { LONGEST_MS, milliseconds, type Duration } from "./duration.js";
import { hostsNamed } from "./selection.js";
import { listOf, oneOf, unknownName, UsageError } from "./usage.js";

/** Named as the command line's flags are. */
export interface CheckOptions extends CallOptions, AccessOptions {
  /** The server's command: a string goes through the platform's shell, and a list is a program with its arguments. */
  server?: string | readonly string[];
  /** The MCP endpoint of an HTTP server. With `server` too, that is launched, checked here and stopped. */
  url?: string;
  /** Sent with every HTTP request: lines of `Name: value`, or an object. `${NAME}` reads an environment variable. */
  header?: string | readonly string[] | Readonly<Record<string, string>>;
  /** A host's config file to take the server from, in place of `server` or `url`. */
  from?: string;
  /** Which of its servers, when it has several. */
  name?: string;
  /** A file that `record` wrote, to judge in place of a running server. */
  trace?: string;
  /** Revisions to judge, `"latest"` for the newest of each era that it speaks, or `"all"`, the default. */
  spec?: string | readonly string[];
  /** Only these rules: ids, topics or globs. */
  rule?: string | readonly string[];
  /** Not these rules: ids, topics or globs. */
  skip?: string | readonly string[];
  /** Add the `hosts` rules, for what breaks a popular host. Ids such as `codex` keep the report to those. Default false. */
  hosts?: boolean | string | readonly string[];
  /** Added to the environment that the server inherits. */
  env?: Readonly<Record<string, string>>;
  /** The server's working directory. */
  cwd?: string;
  /** How long to wait for each reply. Default `"10s"`. */
  timeout?: Duration;
  /** How long to wait for a new process's first reply. Default `"60s"`. */
  startupTimeout?: Duration;
  /** How long the whole check may take. Default `"10m"`, or more when the other timeouts are raised. */
  runTimeout?: Duration;
  /** Hold a connection in silence for this long, and then use it. */
  idle?: Duration;
  /** The most server processes that run at once. Default 8. */
  jobs?: number;
  /** Whether the listed resources and prompts are fetched. Default true. */
  read?: boolean;
  /** Load each view of MCP Apps in a browser, with no network. It needs playwright-core. Default false. */
  render?: boolean;
  /** A file of accepted failures. The report marks what it excuses, and lists the entries that no longer fail. */
  baseline?: string;
  /** Write today's failures to that file first. */
  updateBaseline?: boolean;
  /** Aborting ends the server's processes, and the check rejects with the signal's reason. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

const OPTION_NAMES = Object.keys({
  server: true,
  url: true,
  from: true,
  name: true,
  trace: true,
  header: true,
  oauth: true,
  clientId: true,
  redirectUri: true,
  scope: true,
  testIssuer: true,
  onSignIn: true,
  spec: true,
  rule: true,
  skip: true,
  hosts: true,
  env: true,
  cwd: true,
  timeout: true,
  startupTimeout: true,
  runTimeout: true,
  idle: true,
  jobs: true,
  read: true,
  render: true,
  call: true,
  callReadOnly: true,
  answer: true,
  fuzz: true,
  seed: true,
  fuzzTime: true,
  baseline: true,
  updateBaseline: true,
  signal: true,
  onProgress: true,
} satisfies Record<keyof CheckOptions, true>);

/** For callers without types, whose mistyped option would otherwise be ignored. */
export function rejectUnknownOptions(options: unknown): void {
  if (!isObject(options)) {
    throw new UsageError('The options must be an object, such as { server: "node server.js" }.');
  }
  const unknown = Object.keys(options).find((name) => !OPTION_NAMES.includes(name));
  if (unknown !== undefined) throw unknownName("option", unknown, OPTION_NAMES);
}

export function commandOf({ server, env = {}, cwd }: CheckOptions): Command | undefined {
  if (server === undefined) {
    if (cwd !== undefined) throw new UsageError("--cwd is for a server that is launched with --server.");
    return undefined;
  }
  return { run: runOf(server), env: envOf(env), cwd: cwd === undefined ? undefined : directoryOf(cwd) };
}

export function settingsOf(options: CheckOptions): RunSettings {
  const { jobs = DEFAULT_SETTINGS.jobs, read = DEFAULT_SETTINGS.read, render = false, signal, onProgress } = options;
  if (!Number.isInteger(jobs) || jobs < 1) throw new UsageError("--jobs takes a whole number, 1 or more.");
  if (typeof read !== "boolean") throw new UsageError("The read option takes true or false.");
  const calls = callsOf(options);
  if (typeof render !== "boolean") throw new UsageError("The render option takes true or false.");
  if (render && !read) throw new UsageError("--render has to read the views, so it cannot go with --no-read.");
  return {
    spec: specOf(options.spec),
    ...timeoutsOf(options, calls.fuzz?.timeMs),
    jobs,
    read,
    calls,
    render,
    chosenHosts: hostsNamed(options.hosts),
    signal,
    onProgress,
  };
}

function timeoutsOf(
  options: CheckOptions,
  fuzzMs = 0,
): Pick<RunSettings, "timeoutMs" | "startupTimeoutMs" | "runTimeoutMs" | "idleMs"> {
  const usual = DEFAULT_SETTINGS;
  const timeoutMs = milliseconds("--timeout", options.timeout ?? usual.timeoutMs);
  const startupTimeoutMs = milliseconds("--startup-timeout", options.startupTimeout ?? usual.startupTimeoutMs);
  // Whoever allows for a slow server means the whole run too.
  const slowness = Math.max(1, timeoutMs / usual.timeoutMs, startupTimeoutMs / usual.startupTimeoutMs);
  const idleMs = options.idle === undefined ? undefined : milliseconds("--idle", options.idle);
  // With one job, each revision's silence comes in turn, and a failure's once more.
  const silencesMs = 2 * REVISIONS.length * (idleMs ?? 0);
  const runTimeout = options.runTimeout ?? Math.min(usual.runTimeoutMs * slowness + fuzzMs + silencesMs, LONGEST_MS);
  return { idleMs, timeoutMs, startupTimeoutMs, runTimeoutMs: milliseconds("--run-timeout", runTimeout) };
}

function runOf(server: string | readonly string[]): Command["run"] {
  const words = [server].flat();
  if (!words.every(isSystemText)) {
    throw new UsageError("The server must be a command line, or a list of a program and its arguments.");
  }
  const [program, ...args] = words;
  if (!program?.trim()) throw new UsageError("The server's command is empty.");
  if (/^\s*https?:\/\//i.test(program))
    throw new UsageError("--server takes a command to launch, not a URL. Use --url.");
  return typeof server === "string" ? server.trim() : [program, ...args];
}

function envOf(env: Command["env"]): Command["env"] {
  if (!isObject(env)) {
    throw new UsageError('The env option takes an object, such as { DEBUG: "1" }.');
  }
  for (const [name, value] of Object.entries(env)) {
    // Neither is repeated here unless it is surely a name, since values are often secrets.
    if (!/^[^\s=]+$/.test(name) || !isSystemText(name)) {
      throw new UsageError("An --env name is empty, or holds a space or an equals sign.");
    }
    if (!isSystemText(value)) throw new UsageError(`The value of --env ${name} must be a string.`);
  }
  return env;
}

function directoryOf(cwd: string): string {
  if (!isSystemText(cwd) || cwd === "") throw new UsageError("--cwd takes the path of a directory.");
  if (!existsSync(cwd)) throw new UsageError(`--cwd "${cwd}" does not exist.`);
  if (!statSync(cwd).isDirectory()) throw new UsageError(`--cwd "${cwd}" is not a directory.`);
  return resolve(cwd);
}

function specOf(spec: CheckOptions["spec"]): RunSettings["spec"] {
  const names = new Set(listOf("--spec", spec).map((name) => oneOf("revision", name, [...REVISIONS, "latest", "all"])));
  const keyword = (["latest", "all"] as const).find((name) => names.has(name));
  if (keyword && names.size > 1) throw new UsageError(`--spec ${keyword} cannot be combined with another value.`);
  if (names.size === 0) return DEFAULT_SETTINGS.spec;
  return keyword ?? REVISIONS.filter((revision) => names.has(revision));
}

/** Whether the operating system can take it as an argument, a path or a variable. */
function isSystemText(value: unknown): boolean {
  return typeof value === "string" && !value.includes("\0");
}
