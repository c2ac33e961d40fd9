import { topicOf } from "../reports/summary.js";
import { listOf, nearest, UsageError } from "./usage.js";

export interface Selection {
  readonly rule?: string | readonly string[];
  readonly skip?: string | readonly string[];
}

/** The rules that `--rule` names, or all of them, less those that `--skip` names. */
export function selectRules<R extends { id: string }>(rules: readonly R[], { rule, skip }: Selection): R[] {
  const ids = rules.map(({ id }) => id);
  const wanted = idsNamed("--rule", rule, ids);
  const skipped = idsNamed("--skip", skip, ids);
  const selected = rules.filter(({ id }) => (wanted.size === 0 || wanted.has(id)) && !skipped.has(id));
  if (selected.length === 0) throw new UsageError("--skip leaves no rule to run.");
  return selected;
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
