import type { Revision } from "../../schemas/revisions.js";

export const CALL_OUTCOMES = ["ok", "tool-error", "protocol-error", "timeout", "crash"] as const;

export interface CallStep {
  tool: string;
  /** No object only where that was the fault of a call that was invalid on purpose. */
  arguments: unknown;
}

export interface ToolCall extends CallStep {
  revision: Revision;
  outcome: (typeof CALL_OUTCOMES)[number];
  /** It stands for this many valid calls of `--fuzz` with this outcome, and has the arguments of the first. */
  generated?: number;
  /** What a call that succeeded gave, without its text. */
  output?: OutputField[];
}

export interface OutputField {
  /** Such as `structuredContent.notes[].id`. */
  path: string;
  type: string;
  /** Of the values there. Absent for an object or list, and where a second call gave others. */
  digest?: string;
}
