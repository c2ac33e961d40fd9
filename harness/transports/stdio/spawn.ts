import { PassThrough, type Readable, type Writable } from "node:stream";
import { execa, type Options } from "execa";
import { dig } from "../../basics/json.js";

export interface Exit {
  readonly code: number | null;
  readonly signal: string | null;
  /** The system's error code, when the program could not be started at all. */
  readonly spawnError?: string;
}

export interface Child {
  /** Undefined when it could not be started. */
  readonly pid: number | undefined;
  readonly stdin: Writable;
  readonly stdout: Readable;
  readonly stderr: Readable;
  /** It does not wait for the pipes, which a grandchild can hold open. */
  readonly exited: Promise<Exit>;
  readonly signal: (signal: NodeJS.Signals) => void;
}

type StartOptions = Pick<Options, "shell" | "env" | "detached" | "stdio"> & { readonly cwd?: string | undefined };

/** The caller reads the pipes and decides when the child ends. */
const HANDS_OFF = {
  buffer: false,
  reject: false,
  cleanup: false,
  forceKillAfterDelay: false,
  verbose: "none",
} as const;

/** A program that cannot be started is a child that has ended. With `env`, it gets no other variables. */
export function start(file: string, args: readonly string[], options: StartOptions): Child {
  try {
    const child = execa(file, args, { ...HANDS_OFF, ...options, extendEnv: !options.env });
    const { pid, stdin, stdout, stderr } = child;
    if (pid === undefined || !stdin || !stdout) return unstarted(child.then(failureToStart));
    const exited = new Promise<Exit>((resolve) => void child.once("exit", (code, signal) => resolve({ code, signal })));
    return { pid, stdin, stdout, stderr: stderr ?? ended(), exited, signal: (signal) => void child.kill(signal) };
  } catch (error) {
    return unstarted(Promise.resolve(failureToStart(error)));
  }
}

function unstarted(exited: Promise<Exit>): Child {
  return { pid: undefined, stdin: new PassThrough(), stdout: ended(), stderr: ended(), exited, signal() {} };
}

function ended(): Readable {
  return new PassThrough().end();
}

function failureToStart(error: unknown): Exit {
  const code = dig(error, "code");
  return { code: null, signal: null, spawnError: typeof code === "string" ? code : "unknown error" };
}
