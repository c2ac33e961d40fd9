import type { Sender } from "../schemas/protocol.js";

export type FrameDefect =
  /** Text that is no JSON-RPC message, such as a banner, a log line or a blank line. */
  | "not-a-message"
  | "invalid-utf8"
  /** One message spread over several lines. */
  | "embedded-newline"
  /** No newline came between the message before and this frame, or the end of the output. */
  | "missing-newline"
  /** Found behind other text on its line, so it may be only a log's copy of a message. */
  | "behind-noise";

/** Why the checker sent a frame, where that changes how the answer is judged. */
export interface Intent {
  /** The one fault that it carries on purpose. */
  readonly faulty?: string | undefined;
  /** The server may be unable to read an id from it, and nothing binds its reaction. */
  readonly unreadable?: boolean | undefined;
  /** It asks whether the server is modern. If the connection turns out legacy, monitors do not judge the answer. */
  readonly probesEra?: boolean | undefined;
  /** On stdio, only this many characters are written at once. The rest goes out ahead of the next frame. */
  readonly splitAt?: number | undefined;
}

/** One unit on the wire: a line of stdio. It holds a message, a batch or noise. */
export interface Frame {
  readonly from: Sender;
  /** Exactly what the checker wrote, or the start of what the server did. */
  readonly text: string;
  /** The parsed JSON, or undefined for noise. */
  readonly value: unknown;
  readonly defects: readonly FrameDefect[];
  readonly intent?: Intent;
}
