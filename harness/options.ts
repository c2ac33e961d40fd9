import type { Revision } from "../schemas/revisions.js";

/** What to run: a string goes through the platform's shell, and a list is a program with its arguments. */
export interface Command {
  readonly run: string | readonly [string, ...string[]];
  readonly env: Readonly<Record<string, string>>;
  readonly cwd: string | undefined;
}

/** A run's settings, already validated and with defaults applied. */
export interface RunSettings {
  readonly spec: "all" | "latest" | readonly Revision[];
  /** Whether a sample of the listed resources and prompts is fetched. */
  readonly read: boolean;
  readonly timeoutMs: number;
  readonly startupTimeoutMs: number;
  /** The most connections, and so server processes, that are open at once. */
  readonly jobs: number;
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((progress: Progress) => void) | undefined;
}

export interface Progress {
  /** One line for a person, such as "Checking 2025-06-18". It holds no text from the server. */
  readonly message: string;
}

export const DEFAULT_SETTINGS = {
  spec: "all",
  read: true,
  timeoutMs: 10_000,
  startupTimeoutMs: 60_000,
  jobs: 8,
} as const satisfies RunSettings;
