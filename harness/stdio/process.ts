import type { Readable, Writable } from "node:stream";
import { execa } from "execa";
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
  const child = execa(file, args, { shell, env, cwd, detached: !ON_WINDOWS, buffer: false, reject: false });
  const server: ServerProcess = {
    stdin: child.stdin,
    stdout: child.stdout,
    stderr: child.stderr,
    // The child's own promise also waits for its pipes, which a grandchild can hold open.
    exited:
      child.pid === undefined
        ? child.then(({ code }) => ({ code: null, signal: null, spawnError: code ?? "unknown error" }))
        : new Promise((resolve) => child.once("exit", (code, signal) => resolve({ code, signal }))),
    kill(signal) {
      if (child.pid === undefined || !living.has(server)) return;
      signalFamily(child.pid, signal);
      if (signal === "SIGKILL") forget(server);
    },
  };
  if (child.pid !== undefined) remember(server);
  return server;
}

function signalFamily(pid: number, signal: NodeJS.Signals): void {
  if (ON_WINDOWS) return void execa("taskkill", ["/pid", String(pid), "/T", "/F"], { reject: false, cleanup: false });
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
