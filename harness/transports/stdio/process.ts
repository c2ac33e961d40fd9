import { execaSync } from "execa";
import { onExit } from "signal-exit";
import { BASIC_VARIABLES, type Command } from "../../basics/settings.js";
import { start, type Child } from "./spawn.js";

/** A running server and everything that it started. */
export interface ServerProcess extends Pick<Child, "stdin" | "stdout" | "stderr" | "exited"> {
  /** Signals the whole family. It does nothing once they are all gone. */
  kill(signal: "SIGTERM" | "SIGKILL"): void;
}

const ON_WINDOWS = process.platform === "win32";

/** Starts the command in a process group of its own, since signalling only `npx` or `sh -c` orphans the server. */
export function launch({ run, env, cwd, isolated }: Command): ServerProcess {
  const shell = typeof run === "string";
  const [file, ...args] = shell ? [run] : run;
  const inherited = isolated
    ? Object.fromEntries(BASIC_VARIABLES.map((name) => [name, process.env[name]]))
    : process.env;
  const { pid, ...child } = start(file, args, { shell, env: { ...inherited, ...env }, cwd, detached: !ON_WINDOWS });
  let living = pid;
  // A detached group misses the terminal's signals, so it is ended with us, whatever ends us.
  const release = pid === undefined ? undefined : onExit(() => signalFamily(pid, "SIGKILL"));
  return {
    ...child,
    kill(signal) {
      if (living === undefined) return;
      signalFamily(living, signal);
      if (signal !== "SIGKILL") return;
      living = undefined;
      release?.();
    },
  };
}

function signalFamily(pid: number, signal: NodeJS.Signals): void {
  if (ON_WINDOWS) return void execaSync("taskkill", ["/pid", String(pid), "/T", "/F"], { reject: false });
  try {
    process.kill(-pid, signal);
  } catch {
    // The group is already empty.
  }
}
