export interface Evidence {
  /** `sent` is from the checker, `received` from the server, `stderr` a line of its log, and `event` an exit or a timeout. */
  kind: "sent" | "received" | "stderr" | "event";
  /** Cut to a bounded length. */
  text: string;
}

export interface Diagnosis {
  cause:
    | "not-started"
    | "exited"
    | "silent"
    | "answers-after-eof"
    | "not-mcp"
    | "refused"
    | "no-common-revision"
    | "unreachable"
    | "tls"
    | "wrong-path"
    | "redirected"
    | "port-taken"
    | "locked-out"
    | "sessions-not-shared"
    | "unknown-tool"
    | "incomplete"
    | "limit";
  message: string;
  fix: string;
  evidence: Evidence[];
  /** How the process ended, when it did so by itself. */
  exit?: { code: number | null; signal: string | null };
  /** The tail of its stderr. */
  stderr?: string;
}
