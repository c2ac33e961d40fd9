import type { LimitExceeded } from "../basics/limits.js";
import type { Arrival, Frame, HttpExchange } from "../wire/frame.js";
import type { Loss } from "../wire/outcomes.js";
import type { Exit } from "./stdio/spawn.js";

export interface ChannelEvents {
  frame(frame: Frame): void;
  /** Nothing more will arrive. The reason reads on after "the server", as in "exited with code 1". */
  ended(reason: string, clues?: Omit<Loss, "what">): void;
  /** A server that the checker launched wrote this to its log. */
  logged(text: string): void;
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

/** One connection's transport. */
export interface Channel {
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
