import { NEEDS_CALL, type Finding, type Result, type Transport } from "../../reports/report.js";
import { extensionAt, usesExtension, type Offer } from "../../schemas/extensions.js";
import type { Protocol } from "../../schemas/protocol.js";
import type { Revision } from "../../schemas/revisions.js";
import type { JsonObject } from "../basics/json.js";
import { DEFAULT_SETTINGS, type RunSettings } from "../basics/settings.js";
import { reproducerFor, type Reproducer } from "../reproduce/index.js";
import { clauseFor, specUrl, type Clause } from "../rules/clause.js";
import { backgroundOf, type Judge, type Rule, type RuleChoice } from "../rules/rule.js";
import { derivedSubject, NamedFailure } from "../rules/subject.js";
import type { Needs } from "../rules/traffic.js";
import { isCredential } from "../secrets/index.js";
import { allowsCalls } from "../tools/calls.js";
import type { Target } from "../transports/target.js";
import { declares } from "../wire/capabilities.js";
import { evidenceOf, stepsIn } from "../wire/evidence.js";
import { Blocked, Failure, Missed, Skip, type Exhibit } from "../wire/outcomes.js";

/** Starts the message of a result whose rule threw: a bug in the checker, and never held against the server. */
export const CHECKER_BUG = "a bug in mcp-conformance stopped this rule";

type Setting = Pick<Judge<Clause>, "transport" | "credentials">;
type Allowed = Pick<RunSettings, "read" | "calls" | "render">;

/** Gathers what one rule found under one revision, over any number of connections. */
export class Score<R extends Rule = Rule> {
  readonly rule: R;
  readonly judge: Judge<Clause>;
  readonly #findings = new Map<string, Finding>();
  /** The line for the finding that sorts first. It is written at once, so that no exhibit is kept. */
  #reproduction: { subject: string; reproduce: string } | undefined;
  #passed = false;
  #skipped: string | undefined;
  #extensionUnused = false;
  #blocked: Blocked | undefined;

  constructor(rule: R, clause: Clause, protocol: Protocol, setting: Setting, reproducer?: Reproducer) {
    this.rule = rule;
    const fail = (named: string, message: string, ...exhibits: Exhibit[]): void => {
      const subject = named || derivedSubject(exhibits, rule.kind === "monitor");
      if (this.#findings.has(subject)) return;
      const steps = stepsIn(exhibits);
      const replay = steps.length > 0 && { steps, ...(reproducer && { reproduce: reproducer(exhibits, rule.id) }) };
      this.#findings.set(subject, { subject, message, evidence: exhibits.flatMap(evidenceOf), ...replay });
      if (reproducer && (!this.#reproduction || subject < this.#reproduction.subject))
        this.#reproduction = { subject, reproduce: reproducer(exhibits, rule.id) };
    };
    this.judge = { ...setting, clause, protocol, revision: protocol.revision, fail };
  }

  readonly pass = (): void => {
    this.#passed = true;
  };

  has(subject: string): boolean {
    return this.#findings.has(subject);
  }

  /** Records what ended a check early. */
  readonly absorb = (thrown: unknown): void => {
    if (thrown instanceof NamedFailure) this.judge.fail(thrown.subject, thrown.message, ...thrown.exhibits);
    else if (thrown instanceof Failure) this.judge.fail("", thrown.message, ...thrown.exhibits);
    else if (thrown instanceof Skip) this.#skipped ??= thrown.message;
    else if (thrown instanceof Blocked) this.#blocked ??= thrown;
    else this.#blocked = new Missed(`${CHECKER_BUG}: ${thrown instanceof Error ? thrown.message : String(thrown)}`);
  };

  get subjects(): string[] {
    return [...this.#findings.keys()].sort();
  }

  /** Why it applies and was not judged to the end, where no other rule's finding is the cause. */
  get missedBecause(): string | undefined {
    return this.#blocked instanceof Missed ? this.#blocked.message : undefined;
  }

  /** Runs a check that passes by returning. */
  async settle(check: () => Promise<void> | void): Promise<void> {
    try {
      await check();
      this.pass();
    } catch (thrown) {
      this.absorb(thrown);
    }
  }

  /** Whether the rule's needs are met. If not, it is skipped with the reason. */
  applies(capabilities: JsonObject, allowed: Allowed = DEFAULT_SETTINGS): boolean {
    const reason = unmetNeed(this.rule, this.judge.transport, capabilities, allowed);
    this.#skipped ??= reason;
    return !reason && !this.#extensionUnused;
  }

  /** Once the lists are in: a rule of an extension that the server does not use sends nothing and asks for no flag. */
  dropUnlessUsed(offer: Offer): void {
    const extension = extensionAt(this.judge.clause.at);
    if (!extension || usesExtension(extension, offer)) return;
    this.#extensionUnused = true;
    this.#skipped = `the server does not use ${extension.title}`;
  }

  /** `stoppedBy` says why the revision's checks did not all run, if they did not. */
  result(stoppedBy?: string): Result {
    const { id, title, fix } = this.rule;
    const { clause, revision } = this.judge;
    const common = { rule: id, title, revision, level: clause.level };
    const spec = specUrl(revision, clause);
    const findings = [...this.#findings.values()].sort((a, b) => (a.subject < b.subject ? -1 : 1));
    const [first] = findings;
    if (first) {
      const message = findings.length > 1 ? `${first.message} (and ${findings.length - 1} more)` : first.message;
      const line = this.#reproduction && { reproduce: this.#reproduction.reproduce };
      return { ...common, status: "fail", message, spec, evidence: first.evidence, ...line, fix, findings };
    }
    return { ...common, ...this.#withoutFindings(stoppedBy), spec, evidence: [] };
  }

  #withoutFindings(stoppedBy: string | undefined): Pick<Result, "status" | "message"> {
    if (this.#blocked) return { status: "blocked", message: this.#blocked.message };
    if (this.#passed) return { status: "pass", message: this.rule.title };
    if (this.#skipped) return { status: "skip", message: this.#skipped };
    if (stoppedBy) return { status: "blocked", message: stoppedBy };
    const idle = this.rule.kind === "monitor" ? this.rule.idle : undefined;
    return { status: "skip", message: idle ?? "the server sent nothing that the rule applies to" };
  }
}

function unmetNeed(rule: Rule, transport: Transport, capabilities: JsonObject, allowed: Allowed): string | undefined {
  if (rule.needs?.transports?.includes(transport) === false) return "the rule is for another transport";
  const { capability, read, call, render }: Needs = rule.needs ?? {};
  if (capability && !declares(capabilities, capability)) return `${capability} is not declared`;
  if (call && !allowsCalls(allowed.calls)) return NEEDS_CALL;
  if (render && !allowed.render) return "no view was rendered; --render would load each in a browser";
  return read && !allowed.read ? "--no-read is set" : undefined;
}

/** The scores of the rules that exist in one revision. */
export class Scorecard {
  readonly revision: Revision;
  /** Of the chosen rules. */
  readonly scores: readonly Score[];
  /** Of all the rules whose traffic is sent, in the order of the whole suite. */
  readonly sending: readonly Score[];

  constructor(
    choice: RuleChoice,
    protocol: Protocol,
    target: Pick<Target, "transport" | "secrets" | "address">,
    reproducer = reproducerFor(target, protocol),
  ) {
    const { transport, secrets } = target;
    this.revision = protocol.revision;
    const setting = { transport, credentials: secrets.filter(isCredential) };
    const [chosen, background] = [new Set(choice.chosen), new Set(backgroundOf(choice))];
    this.sending = choice.all.flatMap((rule) => {
      const clause = (chosen.has(rule) || background.has(rule)) && clauseFor(rule, protocol.revision);
      return clause ? new Score(rule, clause, protocol, setting, chosen.has(rule) ? reproducer : undefined) : [];
    });
    this.scores = this.sending.filter(({ rule }) => chosen.has(rule));
  }

  /** By rule, a text that is the same wherever it has the same findings. A rule without any is left out. */
  faults(): Map<Rule, string> {
    return new Map(
      this.scores.flatMap(({ rule, subjects }) => (subjects.length > 0 ? [[rule, subjects.join("\n")]] : [])),
    );
  }

  of<K extends Rule["kind"]>(kind: K): Score<Extract<Rule, { kind: K }>>[] {
    return this.scores.filter((score): score is Score<Extract<Rule, { kind: K }>> => score.rule.kind === kind);
  }
}
