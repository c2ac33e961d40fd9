import type { ChildProcess } from "node:child_process";
import { PassThrough, type Readable, type Writable } from "node:stream";
import spawn from "cross-spawn";
import { dig } from "../json.js";
import type { Command } from "../options.js";

export interface Exit {
  readonly code: number | null;
  readonly signal: string | null;
  /** The system's error code, when the program could not be started at all. */
  readonly spawnError?: string;
}

/** A running server and everything that it started. */
export interface ServerProcess {
  readonly stdin: Writable;
  readonly stdout: Readable;
  readonly stderr: Readable;
  readonly exited: Promise<Exit>;
  /** Signals the whole family. It does nothing once they are all gone. */
  kill(signal: "SIGTERM" | "SIGKILL"): void;
}

const living = new Set<ServerProcess>();
const FATAL_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const ON_WINDOWS = process.platform === "win32";

/** Starts the command in a process group of its own, since signalling only `npx` or `sh -c` orphans the server. */
export function launch({ run, env, cwd }: Command): ServerProcess {
  const shell = typeof run === "string";
  const [file, ...args] = shell ? [run] : run;
  let child: ChildProcess;
  try {
    // Loading execa would delay every first launch. This is the part of it that finds `npx.cmd` on Windows.
    child = spawn(file, args, { shell, env: { ...process.env, ...env }, cwd, detached: !ON_WINDOWS });
  } catch (error) {
    return unstarted(Promise.resolve(error));
  }
  const { pid, stdin, stdout, stderr } = child;
  const failed = new Promise((resolve) => child.on("error", resolve));
  if (pid === undefined || !stdin || !stdout || !stderr) return unstarted(failed);
  const exited = new Promise<Exit>((resolve) => child.once("exit", (code, signal) => resolve({ code, signal })));
  const server: ServerProcess = {
    stdin,
    stdout,
    stderr,
    // On Windows a missing program shows only once its shell has ended.
    exited: Promise.race([exited, failed.then(spawnFailure)]),
    kill(signal) {
      if (!living.has(server)) return;
      signalFamily(pid, signal);
      if (signal === "SIGKILL") forget(server);
    },
  };
  remember(server);
  return server;
}

function unstarted(error: Promise<unknown>): ServerProcess {
  const [stdin, stdout, stderr] = [new PassThrough(), new PassThrough().end(), new PassThrough().end()];
  return { stdin, stdout, stderr, exited: error.then(spawnFailure), kill() {} };
}

function spawnFailure(error: unknown): Exit {
  const code = dig(error, "code");
  return { code: null, signal: null, spawnError: typeof code === "string" ? code : "unknown error" };
}

function signalFamily(pid: number, signal: NodeJS.Signals): void {
  if (ON_WINDOWS) return void spawn.sync("taskkill", ["/pid", String(pid), "/T", "/F"]);
  try {
    process.kill(-pid, signal);
  } catch {
    // The group is already empty.
  }
}

function killAll(): void {
  for (const server of living) server.kill("SIGKILL");
}

/** A detached group misses the terminal's Ctrl-C. When nobody else handles the signal, end it and die as usual. */
function onFatalSignal(signal: NodeJS.Signals): void {
  if (process.listenerCount(signal) > 1) return;
  killAll();
  process.kill(process.pid, signal);
}

function remember(server: ServerProcess): void {
  if (living.size === 0) {
    process.on("exit", killAll);
    for (const signal of FATAL_SIGNALS) process.prependListener(signal, onFatalSignal);
  }
  living.add(server);
}

function forget(server: ServerProcess): void {
  living.delete(server);
  if (living.size > 0) return;
  process.off("exit", killAll);
  for (const signal of FATAL_SIGNALS) process.off(signal, onFatalSignal);
}
