import type { Transport } from "../reports/report.js";
import type { Frame } from "./frame.js";
import type { LimitExceeded } from "./limits.js";
import type { Secret } from "./secrets.js";
import type { Exit } from "./stdio/process.js";

/** A server that can be connected to any number of times. */
export interface Target {
  readonly transport: Transport;
  /** The command line or URL, as the user gave it. */
  readonly label: string;
  readonly secrets: readonly Secret[];
  /** Its first start may install or build, which parallel starts would do on top of each other. */
  readonly needsWarmUp: boolean;
  open(events: WireEvents): Wire;
}

export interface WireEvents {
  frame(frame: Frame): void;
  /** Nothing more will arrive. The reason reads on after "the server", as in "exited with code 1". */
  ended(reason: string): void;
  overflowed(limit: LimitExceeded): void;
}

/** One connection's transport. */
export interface Wire {
  send(frame: Frame): void;
  /** Shuts down as a client should, giving each stage `patienceMs`. Nothing is left running afterwards. */
  close(patienceMs: number): Promise<Ending>;
  /** Ends it at once. */
  destroy(): void;
}

export interface Ending {
  /** What it took to end the server: `itself` when it was gone before the checker closed anything. */
  readonly by: "itself" | "end-of-input" | "SIGTERM" | "SIGKILL";
  readonly patienceMs: number;
  readonly exit: Exit | undefined;
  readonly stderr: string;
}
