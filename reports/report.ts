import type { Revision } from "../schemas/revisions.js";
import type { CallStep, ToolCall } from "./types/calls.js";
import type { Diagnosis, Evidence } from "./types/diagnosis.js";
import type { HostId, HostVerdict } from "./types/hosts.js";

export * from "./types/calls.js";
export * from "./types/diagnosis.js";
export * from "./types/hosts.js";
export * from "./types/subjects.js";
export type { Revision };

export const FORMAT_VERSION = 1;

/** Strongest first. */
export const LEVELS = ["MUST", "DEFECT", "SHOULD", "COMPAT"] as const;
export type Level = (typeof LEVELS)[number];

/** Whether a failure at this level fails the default gate. */
export function isSevere(level: Level): boolean {
  return level === "MUST" || level === "DEFECT";
}

export type Status = "pass" | "fail" | "skip" | "blocked";
export type Transport = "stdio" | "streamable-http" | "http+sse";

/** The ways in which one server can be offered. */
export const FORMS = ["stdio", "http"] as const;
export type Form = (typeof FORMS)[number];

export function formOf({ server }: Pick<Report, "server">): Form {
  return server.transport === "stdio" ? "stdio" : "http";
}

/** The one result that fails the gate at every `--fail-on` level: a revision named in `--spec` is not spoken. */
export const REVISION_SPOKEN = "lifecycle/revision-spoken";

/** The message of a skip that a tool call would turn into a verdict. */
export const NEEDS_CALL = "no tool was called";

/** Everything that one run learned. Gates, formats and comparison are pure functions of it. */
export interface Report {
  formatVersion: typeof FORMAT_VERSION;
  checker: { name: string; version: string };
  /** The command line or URL that was checked, with secrets masked. */
  target: string;
  server: ServerProfile;
  /** Present when a recording was judged. */
  client?: RecordedClient;
  /** The revisions whose rules ran, oldest first. */
  judged: Revision[];
  /** One per rule and revision. */
  results: Result[];
  /** What the calls of real tools did. Absent if that is unknown: in a recording, or from 0.1.0. */
  calls?: ToolCall[];
  /** Present under `--render`. */
  views?: ViewShot[];
  /** The steps by which `--oauth` or `--test-issuer` got a token, up to the one that broke. */
  signIn?: SignInStep[];
  /** What each host will make of the server. Absent from a report of 0.1.0. */
  hosts?: HostVerdict[];
  /** Why the server could not be judged, or not to the end. */
  diagnosis?: Diagnosis;
  /** Present when the run was held against a baseline. */
  baseline?: BaselineOutcome;
  run: {
    durationMs: number;
    launches: number;
    /** False under `--no-read`. */
    read?: boolean;
    /** The real tools that were called. */
    called?: string[];
    /** Present under `--fuzz`. It is not finished if its time ran out, or the server could not go on. */
    fuzz?: { seed: number; finished: boolean };
  };
}

export interface ViewShot {
  uri: string;
  /** How far it could be shown. */
  note: string;
  /** A PNG in base64. */
  screenshot?: string;
}

export interface SignInStep {
  name: "challenge" | "discovery" | "client" | "authorization" | "token" | "use";
  status: "pass" | "fail";
  message: string;
}

/** One of the servers of a run. It has a name when it comes from a host config. */
export interface NamedReport {
  readonly name?: string;
  readonly report: Report;
}

export interface ServerProfile {
  name: string | null;
  version: string | null;
  transport: Transport;
  /** What it is built on. Null when that is not known, and absent in reports of 0.1.0. */
  sdk?: ServerSdk | null;
  /** Null when no opening succeeded. */
  era: "legacy" | "modern" | "dual" | null;
  /** The revisions that it was seen to accept, oldest first. */
  revisions: Revision[];
  /** The revisions that `--spec` left unasked, so that it may or may not speak them. */
  unasked: Revision[];
  ceiling: Revision | null;
  /** This and the four lists are as the server gave them under the newest revision run, so they may be invalid. */
  capabilities: Record<string, unknown>;
  tools: Record<string, unknown>[];
  prompts: Record<string, unknown>[];
  resources: Record<string, unknown>[];
  resourceTemplates: Record<string, unknown>[];
  /** The ids of those that it declares or shows. Absent if that is unknown: in a recording, or from 0.1.0. */
  extensions?: string[];
  /** Where the other revisions run differ from the newest. Absent if that is unknown: in a recording, or from 0.1.0. */
  variants?: InterfaceVariant[];
  /** Behaviour that is legal but worth knowing, one sentence each. */
  observations: string[];
}

export interface ServerSdk {
  /** Its package's name. */
  name: string;
  version: string | null;
  /** What shows it. */
  evidence: string;
}

export type ListName = "tools" | "prompts" | "resources" | "resourceTemplates";

/** One way in which some revisions differ. A list holds only the items that the newest revision lacks or gives otherwise. */
export interface InterfaceVariant extends Partial<Pick<ServerProfile, "capabilities" | ListName>> {
  revisions: Revision[];
  /** By name, URI or template: the newest revision's items that these revisions lack. */
  without?: Partial<Record<ListName, unknown[]>>;
}

export interface RecordedClient {
  name: string | null;
  version: string | null;
  /** They never count against the gate. */
  faults: ClientFault[];
}

export interface ClientFault {
  kind: "framing" | "envelope" | "schema" | "meta" | "order";
  message: string;
  /** Where in the trace it first shows. */
  line: number;
  count: number;
  evidence: Evidence[];
}

export interface Result {
  /** `<topic>/<name>` */
  rule: string;
  title: string;
  revision: Revision;
  level: Level;
  status: Status;
  /** The first finding and how many follow, the reason for a skip or a block, or the title for a pass. */
  message: string;
  spec: string;
  /** The exchange behind the first finding. */
  evidence: Evidence[];
  /** Present on failures. */
  fix?: string;
  /** A shell line that replays the first finding. */
  reproduce?: string;
  /** Present on failures. It is `sdk` only if every finding is, and `server` if any is. */
  owner?: Owner;
  /** The server's own SDK, when a finding is its fault. */
  sdks?: SdkFailure[];
  /** The setting or release of the SDK with which a minimal server passes. */
  cure?: string;
  /** On a failure that the hosts were tried with: those that lose tools or the connection to it. */
  breaks?: HostId[];
  /** Present on failures: one per subject. */
  findings?: Finding[];
  /** Set when the baseline excuses every finding, so that this failure does not count against the gate. */
  baseline?: BaselineMark;
}

/** Whose code is at fault, the author's first. */
export const OWNERS = ["server", "unknown", "sdk"] as const;
export type Owner = (typeof OWNERS)[number];

export interface SdkFailure {
  name: string;
  /** The release that was measured. */
  version: string;
  /** What the SDK does. */
  reason: string;
}

export interface Finding {
  /** What is at fault, such as `tool "read_file"` or `the server (error -32601)`. It is the same from run to run. */
  subject: string;
  /** A full statement, which names the subject itself. */
  message: string;
  evidence: Evidence[];
  /** The fewest tool calls that were found to show it, in order. */
  steps?: CallStep[];
  /** A shell line that replays its steps. */
  reproduce?: string;
  owner?: Owner;
  /** The line of the project's source that names the subject. `file` is relative to the working directory. */
  location?: { file: string; line: number };
  baseline?: BaselineMark;
  /** The reason that the baseline gives for accepting it. */
  reason?: string;
}

/** `new-rule`: the rule is newer than the baseline, so it only warns. */
export type BaselineMark = "accepted" | "new-rule";

export interface BaselineOutcome {
  file: string;
  /** Entries that no longer fail, with only those revisions. They fail the gate. */
  stale: BaselineEntry[];
  /** This run wrote the file. */
  updated?: true;
  /** An update was asked for, and refused since the server was not judged in full. */
  notUpdated?: true;
}

export interface BaselineEntry {
  /** The server's name in a host config, when the baseline serves several. */
  server?: string;
  rule: string;
  subject?: string;
  revisions: string[];
  /** Without it, the entry holds for both. */
  transport?: Form;
  /** These two are for the reader, and play no part in matching. */
  level?: Level;
  message?: string;
  /** `read`, `call <tool>` or `fuzz <tool> --seed <n>`: a run without that leaves the entry alone. */
  needs?: string;
  reason?: string;
}

/** What `probe` learned. It holds no verdict. */
export interface ProbeReport extends Pick<Report, "checker" | "target"> {
  formatVersion: typeof FORMAT_VERSION;
  server: ServerProfile;
  /** Whether a client of each kind can connect. */
  clients: Record<ClientKind, boolean>;
  /** What was seen that says so. */
  clientReasons: Record<ClientKind, string>;
  /** From the launch, or the first request over HTTP, to the first JSON-RPC reply. */
  startup: ProbeStage;
  /** From that reply until the opened connection has answered a request. Null when start-up did not get that far. */
  opening: ProbeStage | null;
  /** The answer to `initialize`, by the version asked for. */
  handshakes: (ProbeOutcome & { asked: string; offered: string | null })[];
  /** The answers to `server/discover`. Null for what was not tried. */
  discovery: {
    withMeta: ProbeOutcome | null;
    withoutMeta: ProbeOutcome | null;
    futureVersion: ProbeOutcome | null;
    meaning: string;
  };
  /** These two are tried only on a server that takes `initialize`. */
  beforeInitialize: ProbeOutcome | null;
  withoutInitialized: ProbeOutcome | null;
  /** What it was seen to use of the features that 2026-07-28 deprecates. */
  deprecated: { feature: "roots" | "sampling" | "logging" | "http+sse"; seen: string }[];
  /** Present for a legacy-only server: what it has to change for 2026-07-28, and what was seen that says so. */
  migration?: { change: string; seen: string }[];
  /** The tail of one launch's stderr. */
  stderr: string;
  diagnosis?: Diagnosis;
}

export type ClientKind = "legacy" | "modern" | "dual";

export interface ProbeStage {
  reached: boolean;
  /** Null when it was not measured. */
  ms: number | null;
}

export interface ProbeOutcome {
  method: string;
  kind: "result" | "error" | "none";
  /** Reads on after "got": `a result`, or `error -32601 ("Method not found")`. */
  got: string;
}
