import { ruleCatalog, type RuleEntry } from "../../library/catalog.js";
import { count, revisionList } from "../../reports/phrases.js";
import { groupBy, topicOf } from "../../reports/summary.js";

const LEVELS_TABLE = `| Level | Meaning |
|---|---|
| MUST | A capitalised MUST, the revision's schema or JSON-RPC 2.0 binds the server |
| DEFECT | No sentence forbids it, but the server's own code broke, as in a crash or an unhandled exception. It gates with MUST |
| SHOULD | A capitalised SHOULD binds it, or the specification's texts conflict |
| COMPAT | Nothing binds it, but real clients are known to break |`;

/** The content of `docs/rules.md`. */
export function rulesPage(): string {
  const rules = ruleCatalog();
  const topics = [...groupBy(rules, ({ id }) => topicOf(id))];
  const blocks = [
    '<!-- Generated from suites/ by "npm run generate". -->',
    "# Rules",
    `${count(rules.length, "rule")} in ${count(topics.length, "topic")}. A rule's level can differ between revisions. ` +
      "Each link leads to the clause in the newest revision of its range. " +
      "An opt-in rule runs with `--hosts`, or when `--rule` names it.",
    LEVELS_TABLE,
    topics.map(([topic, inTopic]) => `[${topic}](#${topic}) (${inTopic.length})`).join(" · "),
    ...topics.flatMap(([topic, inTopic]) => [`## ${topic}`, ...inTopic.map(ruleBlock)]),
  ];
  return `${blocks.join("\n\n")}\n`;
}

function ruleBlock({ id, title, fix, optIn, revisions }: RuleEntry): string {
  const levels = [...groupBy(revisions, ({ level }) => level)].map(([level, at]) => `**${level}** ${clauseLinks(at)}`);
  const note = optIn ? " Opt-in." : "";
  return `### \`${id}\`\n${markdown(title)}. ${levels.join("; ")}.${note}\\\nFix: ${markdown(fix)}`;
}

function clauseLinks(revisions: RuleEntry["revisions"]): string {
  const clauses = groupBy(revisions, ({ revision, spec }) => spec.replace(revision, ""));
  return [...clauses.values()]
    .map((clause) => `[${revisionList(clause.map(({ revision }) => revision))}](${(clause.at(-1) ?? clause[0]).spec})`)
    .join(", ");
}

/** Rule texts are plain but for their code spans. */
function markdown(text: string): string {
  return text.replace(/(`[^`]*`)|[\\*_<[]/g, (match, code?: string) => code ?? `\\${match}`);
}
