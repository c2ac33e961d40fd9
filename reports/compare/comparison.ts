import { counts, type FailOn } from "../gate.js";
import type { Level, Revision, Status } from "../report.js";

export const COMPARISON_FORMAT_VERSION = 1;

/** Most pressing first. */
export const CHANGE_KINDS = ["breaking", "review", "safe"] as const;

export interface Comparison {
  formatVersion: typeof COMPARISON_FORMAT_VERSION;
  old: ComparedSide;
  new: ComparedSide;
  changes: Change[];
  /** Failures that only the new side has, of rules that both ran. */
  regressions: ConformanceChange[];
  fixes: ConformanceChange[];
  /** Rules that only one side ran. */
  oneSided: OneSidedResult[];
  bump: "major" | "minor" | "patch" | "none";
}

export interface ComparedSide {
  target: string;
  name: string | null;
  version: string | null;
  revisions: Revision[];
}

export interface Change {
  kind: (typeof CHANGE_KINDS)[number];
  /** Such as `tool "read_file"`, or `protocol`. */
  subject: string;
  /** Where in the subject, such as `inputSchema.path`. Empty for the subject as a whole. */
  path: string;
  message: string;
  /** Present when it holds under only some of the revisions that were compared. */
  revisions?: Revision[];
  old?: unknown;
  new?: unknown;
  /** Arguments that the old input schema accepts and the new one refuses, confirmed with Ajv. */
  example?: unknown;
  /** It changes what is safe to let a model do unasked. */
  standsOut?: true;
}

export interface ConformanceChange {
  rule: string;
  revision: Revision;
  level: Level;
  subject: string;
  message: string;
  spec: string;
  fix?: string;
}

export interface OneSidedResult {
  rule: string;
  revision: Revision;
  level: Level;
  side: "old" | "new";
  status: Status;
  message: string;
}

export function failsGate({ changes, regressions }: Comparison, failOn: FailOn): boolean {
  if (failOn === "never") return false;
  return changes.some(({ kind }) => kind === "breaking") || regressions.some(({ level }) => counts(level, failOn));
}
