import { duration } from "./time.js";

const MEGABYTE = 1024 * 1024;

/** Well above what real servers send, so that only a runaway meets them. */
export const LIMITS = {
  messageBytes: 32 * MEGABYTE,
  nesting: 500,
  /** Entries of one array or object. */
  width: 200_000,
  /** Parsed, a small value takes twenty times its bytes. */
  valuesPerMessage: 3_000_000,
  pages: 2000,
  listItems: 50_000,
  listBytes: 32 * MEGABYTE,
  messagesPerRun: 200_000,
  /** The checker answers each, over HTTP with a request of its own. */
  requestsPerRun: 10_000,
  /** In everything but replies, whose number the checker decides. */
  unaskedBytesPerRun: 128 * MEGABYTE,
  /** Of Node's heap. */
  heapShare: 0.75,
  /** Of each frame from the server, this much text is kept as evidence. */
  evidenceChars: 600,
  stderrChars: 2000,
  /** Under each revision, items of a kind are fetched for `everyItemMs`. The first `samples` may take `samplesMs`. */
  samples: 10,
  samplesMs: 20_000,
  everyItemMs: 3000,
  relaunchesPerRevision: 8,
  /** Of the stream of one request. */
  resumptions: 20,
} as const;

/** It ends the whole run with a diagnosis. */
export class LimitExceeded extends Error {
  readonly fix: string;

  constructor(message: string, fix: string) {
    super(message);
    this.fix = fix;
  }
}

export function megabytes(bytes: number): string {
  return `${Math.round(bytes / MEGABYTE)} MB`;
}

export function messageTooLong(): LimitExceeded {
  return new LimitExceeded(
    `The server wrote more than ${megabytes(LIMITS.messageBytes)} without ending the message.`,
    "Look for a loop that keeps writing. Split a long list into pages, and a large content into parts.",
  );
}

export function tookTooLong(ms: number): LimitExceeded {
  return new LimitExceeded(
    `The check was still going after ${duration(ms)}.`,
    "Look for a list whose pages never end, or for requests that each run into --timeout. If the server is only slow, raise --run-timeout.",
  );
}
