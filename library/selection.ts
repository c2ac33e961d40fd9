import { isAboutNamed, type Rule, type RuleChoice } from "../harness/rules/rule.js";
import { HOST_IDS, type HostId } from "../reports/report.js";
import { topicOf } from "../reports/summary.js";
import { listOf, nearest, oneOf, UsageError } from "./usage.js";

export interface Selection {
  readonly rule?: string | readonly string[];
  readonly skip?: string | readonly string[];
  readonly hosts?: boolean | string | readonly string[];
}

/** Whether a rule is off until `--hosts` or `--rule` asks for it. */
export function isOptIn(id: string): boolean {
  return topicOf(id) === "hosts";
}

export function hostsNamed(hosts: Selection["hosts"] = false): HostId[] | undefined {
  if (typeof hosts === "boolean") return undefined;
  const ids = listOf("--hosts", hosts).map((id) => oneOf("host", id, HOST_IDS));
  if (ids.length === 0) throw new UsageError("--hosts is empty.");
  return ids;
}

/** The rules that `--rule` names, or the default ones, plus those of `--hosts`, less those that `--skip` names. */
export function selectRules<R extends { id: string; kind?: string }>(
  rules: readonly R[],
  { rule, skip, hosts = false }: Selection,
): R[] {
  const ids = rules.map(({ id }) => id);
  const wanted = idsNamed("--rule", rule, ids);
  const skipped = idsNamed("--skip", skip, ids);
  // The reviews rest on the measured hosts. The other rules are about hosts that have no id.
  const isAdded = ({ kind }: R): boolean => (hostsNamed(hosts) ? kind === "review" : hosts === true);
  const isOn = (one: R): boolean => wanted.has(one.id) || (isOptIn(one.id) ? isAdded(one) : wanted.size === 0);
  const selected = rules.filter((one) => isOn(one) && !skipped.has(one.id));
  if (selected.length === 0) throw new UsageError("--skip leaves no rule to run.");
  return selected;
}

export function chooseRules(all: readonly Rule[], selection: Selection): RuleChoice {
  const selected = new Set(selectRules(all, selection));
  return { all, chosen: all.filter((rule) => selected.has(rule) || isAboutNamed(rule)) };
}

function idsNamed(flag: string, patterns: Selection["rule"], ids: readonly string[]): Set<string> {
  const named = listOf(flag, patterns).flatMap((pattern) => {
    const glob = globOf(pattern);
    const matches = ids.filter((id) => glob.test(id) || glob.test(topicOf(id)));
    if (matches.length > 0) return matches;
    const topics = ids.map((id) => topicOf(id) + (pattern.includes("*") ? "/*" : ""));
    const meant = nearest(pattern, [...topics, ...ids]);
    throw new UsageError(
      `${flag} "${pattern}" matches no rule. Did you mean "${meant}"? "mcp-conformance rules" lists them all.`,
    );
  });
  return new Set(named);
}

/** Only `*` is special, and it crosses the slash. */
function globOf(pattern: string): RegExp {
  const literals = pattern.replace(/\/$/, "").split(/\*+/);
  return new RegExp(`^${literals.map((literal) => literal.replace(/\W/g, "\\$&")).join(".*")}$`, "i");
}
