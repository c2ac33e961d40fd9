import spawn from "cross-spawn";
import type { Command } from "../options.js";
import { start, type Child } from "./spawn.js";

/** A running server and everything that it started. */
export interface ServerProcess extends Pick<Child, "stdin" | "stdout" | "stderr" | "exited"> {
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
  const { pid, ...child } = start(file, args, { shell, env: { ...process.env, ...env }, cwd, detached: !ON_WINDOWS });
  const server: ServerProcess = {
    ...child,
    kill(signal) {
      if (pid === undefined || !living.has(server)) return;
      signalFamily(pid, signal);
      if (signal === "SIGKILL") forget(server);
    },
  };
  if (pid !== undefined) remember(server);
  return server;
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
