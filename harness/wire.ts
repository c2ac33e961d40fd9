import type { Diagnosis, Transport } from "../reports/report.js";
import type { Revision } from "../schemas/revisions.js";
import type { Authorization, Patience } from "./http/authorization.js";
import type { Frame } from "./frame.js";
import type { LimitExceeded } from "./limits.js";
import type { Arrival } from "./meter.js";
import type { Command } from "./options.js";
import type { Origin } from "./http/origin.js";
import type { Secret } from "./secrets.js";
import type { Exit } from "./stdio/spawn.js";
import type { HttpExchange } from "./http/exchange.js";
import type { FailedOpening } from "./opener.js";
import type { HttpWire } from "./http/wire.js";

/** A server that can be connected to any number of times. */
export interface Target {
  readonly transport: Transport;
  /** The command line or URL, as the user gave it. */
  readonly label: string;
  /** How to reach it without the checker, for reproductions. */
  readonly address?: Command | Origin;
  readonly secrets: readonly Secret[];
  /** Its first start may install or build, which parallel starts would do on top of each other. */
  readonly needsWarmUp: boolean;
  open(events: WireEvents): Wire;
  /** The transport's own account of an opening that failed, where it has one. */
  diagnose?(failure: FailedOpening): Diagnosis | undefined;
  /** Why a server that had opened was gone by the end of the run, if it was. */
  outage?(): Diagnosis | undefined;
  /** What turned the latest request away, such as a rate limit. */
  obstacle?(): string | undefined;
  /** What the transport saw that is legal but worth knowing. */
  observations?(): string[];
  /** Looks at the server as a client without valid credentials does. Gives nothing when there is no reason to. */
  authorization?(revision: Revision, lockedOut: boolean, patience: Patience): Promise<Authorization | undefined>;
  /** Frees whatever outlives the connections. */
  stop?(): Promise<void>;
}

export interface WireEvents {
  frame(frame: Frame): void;
  /** Nothing more will arrive. The reason reads on after "the server", as in "exited with code 1". */
  ended(reason: string, clues?: Omit<Loss, "what">): void;
  overflowed(limit: LimitExceeded): void;
  /** The server is up, though it has sent no message yet. */
  reached(): void;
  /** Something arrived that nobody judges. It counts towards the limits all the same. */
  skipped(arrival: Arrival): void;
  /** An HTTP exchange has ended. */
  exchange(exchange: HttpExchange): void;
  /** An HTTP request got a server error, or no response. */
  setback(exchange: HttpExchange): void;
  /** Whether a request in this frame has no reply yet. */
  awaits(frame: Frame): boolean;
  /** The requests in this frame will get no reply, though the connection lives on. */
  lost(frame: Frame, loss: Loss): void;
  readonly timeoutMs: number;
}

export interface Loss {
  /** Reads on after "the server": "sent no reply within 10 s", "exited with code 1". */
  readonly what: string;
  readonly exchange?: HttpExchange | undefined;
  /** The last of what a process wrote there before it ended. */
  readonly stderr?: string | undefined;
  /** Why it is no finding of the rule that asked, which is then missed for this reason. */
  readonly excuse?: string | undefined;
  /** The server ended the session, or exited with status 0, as it may between two requests. */
  readonly orderly?: boolean | undefined;
  /** The process was killed from outside. */
  readonly signalled?: boolean | undefined;
  /** The checker waited for less than the timeout. */
  readonly hurried?: boolean | undefined;
}

/** One connection's transport. */
export interface Wire {
  /** Set over HTTP. */
  readonly http?: HttpWire;
  send(frame: Frame): void;
  /** Shuts down as a client should, giving each stage `patienceMs`. Nothing is left running afterwards. */
  close(patienceMs: number): Promise<Ending>;
  /** Ends it at once. */
  destroy(): void;
}

export interface Ending {
  /** What it took to end the server: `itself` when it was gone before the checker closed anything. */
  readonly by: "itself" | "end-of-input" | "SIGTERM" | "SIGKILL" | "disconnect";
  readonly patienceMs: number;
  readonly exit: Exit | undefined;
  readonly stderr: string;
}
