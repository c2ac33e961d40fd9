const MEGABYTE = 1024 * 1024;

/** Well above what real servers send, so that only a runaway meets them. */
export const LIMITS = {
  messageBytes: 32 * MEGABYTE,
  nesting: 500,
  pages: 2000,
  framesPerRun: 200_000,
  /** Of each frame from the server, this much text is kept as evidence. */
  evidenceChars: 600,
  stderrChars: 2000,
  /** Listed resources, and listed prompts, that are fetched under each revision. */
  samples: 10,
  relaunchesPerRevision: 8,
} as const;

/** It ends the whole run with a diagnosis. */
export class LimitExceeded extends Error {}

export function messageTooLong(): LimitExceeded {
  return new LimitExceeded(
    `The server wrote more than ${LIMITS.messageBytes / MEGABYTE} MB without ending the message.`,
  );
}
