import { itemIn, type Finding, type Level, type Revision } from "../reports/report.js";

/** What `npm run interop` measured: `interop/matrix.json`. */
export interface Matrix {
  formatVersion: 2;
  /** The releases of one SDK share a name, and are oldest first. */
  sdks: Release[];
}

export interface Release {
  id: string;
  name: string;
  package: string;
  version: string;
  runs: Run[];
}

/** A minimal server on one transport. */
export interface Run {
  transport: "stdio" | "streamable-http";
  revisions: Revision[];
  failures: Failure[];
  /** The rules that passed under some revision, and failed under none. */
  passed: string[];
}

/** How a rule fails, in terms that do not depend on what the server's tools are called. */
export interface Way {
  subject: string;
  /** How the error begins, where an error is the fault. */
  wording?: string;
}

/** A rule whose level differs between revisions has one of these for each level. */
export interface Failure extends Way {
  rule: string;
  level: Level;
  revisions: Revision[];
  reason: string;
  /** It has no note in `interop/notes.ts`, so the reason is the finding's own message. */
  unread?: true;
  /** A setting with which the minimal server was seen to pass. */
  cure?: string;
}

export function wayOf({ subject, evidence }: Finding): Way {
  const name = itemIn(subject);
  const received = evidence.findLast(({ kind }) => kind === "received")?.text ?? "";
  const message = /\berror -?\d+\)$/.test(subject) && /"message":\s*"((?:[^"\\]|\\.)*)/.exec(received)?.[1];
  // It ends before whatever can vary: a name, a URI, a count or a list of details.
  const wording = message && /^(?:MCP error -\d+: )?(?:[A-Za-z]+(?:[ :]+(?!\/)|$)){0,3}/.exec(message)?.[0].trim();
  return { subject: name ? subject.replace(name, "…") : subject, ...(wording && { wording }) };
}
