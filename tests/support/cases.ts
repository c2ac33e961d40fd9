import type { Revision, Span } from "../../schemas/revisions.js";
import type { Plant } from "../reference/index.js";
import type { Setup } from "./judge.js";

export interface Case {
  plant?: Plant | Plant[];
  /** The transport defaults to the first that the rule needs, or else stdio. One that needs a call gets `callReadOnly`. */
  settings?: Setup;
}

interface LegalCase extends Case {
  /** It keeps the checker from judging everything. */
  incomplete?: true;
  /** The rule must pass, unless this gives the message with which it is skipped or blocked. */
  unjudged?: string;
}

export interface FailingCase extends Case {
  /** What the rule's message must match. */
  says: RegExp;
  /** Where it fails. The default is every revision that the rule has. */
  under?: Span | Revision[];
  /** Other rules that the same fault truly breaks. No rule beyond these may fail. */
  also?: Record<string, Span | Revision[]>;
}

export interface RuleCases {
  /** The verdict rests on how soon something comes, so no other case may hold up its timers. */
  timed?: true;
  /** A setup in which the rule passes, for one that the plain reference server does not trigger. */
  passes?: Case;
  /** Legal behaviours that come close to the fault. No rule at all may fail on them. */
  legal?: Record<string, LegalCase>;
  fails: Record<string, FailingCase>;
}

/** The default export of `tests/rules/<rule id>.ts`. */
export function cases(ruleCases: RuleCases): RuleCases {
  return ruleCases;
}

/** For a case about the modern era over HTTP, which need not wait for the legacy revisions. */
export const MODERN_HTTP: Setup = { transport: "streamable-http", spec: ["2026-07-28"] };

/** For a failing case that one revision is enough to show. */
export function onlyUnder(revision: Revision, settings?: Setup): Pick<FailingCase, "settings" | "under"> {
  return { settings: { ...settings, spec: [revision] }, under: [revision] };
}
