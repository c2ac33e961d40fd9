import { isAboutNamed, type Rule, type RuleChoice } from "../harness/rules/rule.js";
import { topicOf } from "../reports/summary.js";
import { listOf, nearest, UsageError } from "./usage.js";

export interface Selection {
  readonly rule?: string | readonly string[];
  readonly skip?: string | readonly string[];
  readonly hosts?: boolean;
}

/** Whether a rule is off until `--hosts` or `--rule` asks for it. */
export function isOptIn(id: string): boolean {
  return topicOf(id) === "hosts";
}

/** The rules that `--rule` names, or the default ones, plus those of `--hosts`, less those that `--skip` names. */
export function selectRules<R extends { id: string }>(
  rules: readonly R[],
  { rule, skip, hosts = false }: Selection,
): R[] {
  if (typeof hosts !== "boolean") throw new UsageError("The hosts option takes true or false.");
  const ids = rules.map(({ id }) => id);
  const wanted = idsNamed("--rule", rule, ids);
  const skipped = idsNamed("--skip", skip, ids);
  const isOn = (id: string): boolean => wanted.has(id) || (isOptIn(id) ? hosts : wanted.size === 0);
  const selected = rules.filter(({ id }) => isOn(id) && !skipped.has(id));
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
