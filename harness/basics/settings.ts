import type { HostId } from "../../reports/report.js";
import type { Revision } from "../../schemas/revisions.js";
import type { JsonObject } from "./json.js";

/** What to run: a string goes through the platform's shell, and a list is a program with its arguments. */
export interface Command {
  readonly run: string | readonly [string, ...string[]];
  readonly env: Readonly<Record<string, string>>;
  readonly cwd: string | undefined;
  /** As under a host, it inherits only the few variables that any program needs. */
  readonly isolated?: boolean;
}

/** What the stdio clients of the official TypeScript and Python SDKs pass on to a server. */
export const BASIC_VARIABLES = (
  process.platform === "win32"
    ? "APPDATA HOMEDRIVE HOMEPATH LOCALAPPDATA PATH PATHEXT PROCESSOR_ARCHITECTURE PROGRAMFILES SYSTEMDRIVE SYSTEMROOT TEMP USERNAME USERPROFILE"
    : "HOME LOGNAME PATH SHELL TERM USER"
).split(" ");

/** The only way that a real tool runs. */
export interface CallSettings {
  /** Without arguments, they are generated from the tool's schema. */
  readonly named: readonly {
    readonly name: string;
    readonly arguments?: JsonObject | undefined;
    readonly expect?: JsonObject | undefined;
  }[];
  /** Also calls the tools that claim `readOnlyHint`. */
  readonly readOnly: boolean;
  /** By tool, the form content with which its elicitations are accepted. */
  readonly answers: ReadonlyMap<string, JsonObject>;
  readonly fuzz?: FuzzSettings | undefined;
}

export interface FuzzSettings {
  readonly seed: number;
  readonly timeMs: number;
}

export const DEFAULT_FUZZ: FuzzSettings = { seed: 1, timeMs: 60_000 };

/** A run's settings, already validated and with defaults applied. */
export interface RunSettings {
  readonly spec: "all" | "latest" | readonly Revision[];
  /** Whether the listed resources and prompts are fetched. */
  readonly read: boolean;
  /** Whether the views of MCP Apps are loaded in a browser. */
  readonly render?: boolean;
  readonly calls: CallSettings;
  readonly timeoutMs: number;
  readonly startupTimeoutMs: number;
  /** How long a connection is held in silence before it is used again. */
  readonly idleMs?: number | undefined;
  /** For the whole run. */
  readonly runTimeoutMs: number;
  /** The most connections, and so server processes, that are open at once. */
  readonly jobs: number;
  /** The hosts that the user asked about, if not all. */
  readonly chosenHosts?: readonly HostId[] | undefined;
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
  calls: { named: [], readOnly: false, answers: new Map<string, JsonObject>() },
  timeoutMs: 10_000,
  startupTimeoutMs: 60_000,
  runTimeoutMs: 600_000,
  jobs: 8,
} as const satisfies RunSettings;
