import { specUrl } from "../../harness/rules/clause.js";
import { REVISIONS, type Revision } from "../../schemas/revisions.js";
import { readLedger, type Entry } from "../ledger/entries.js";
import { table } from "./table.js";

const COUNTS = ["Statements", "Have a rule", "Observable, with no rule", "Not observable", "Bind someone else"];

function counts(entries: readonly Entry[]): (string | number)[] {
  const having = (field: keyof Entry): number => entries.filter((entry) => entry[field]).length;
  return [entries.length, having("rules"), having("unchecked"), having("unobservable"), having("binds")];
}

function revisionSection(revision: Revision, entries: readonly Entry[]): string {
  const pages = [...new Set(entries.map(({ page }) => page))];
  const rows = pages.map((page) => [`\`${page}\``, ...counts(entries.filter((entry) => entry.page === page))]);
  return `## ${revision}\n\n${table(["Page", ...COUNTS], rows)}`;
}

/** One row for each reason under a heading, linked to the newest revision that has it. */
function reasons(entries: readonly Entry[], field: "unobservable" | "unchecked"): string {
  const rows = new Map<string, string[]>();
  for (const { page, heading, level, revisions, [field]: reason } of entries) {
    const newest = revisions.at(-1);
    if (!reason || !newest) continue;
    const at = heading ? `${page}#${heading}` : page;
    // Older revisions have no page for their schema.
    const link =
      page === "schema" && newest < "2025-06-18" ? `\`${at}\`` : `[${at}](${specUrl(newest, { level, at })})`;
    rows.set(`${at} ${level} ${reason}`, [link, level, reason.replaceAll("|", "\\|")]);
  }
  return rows.size === 0 ? "None." : table(["Where", "Level", "Why"], [...rows.values()]);
}

export function coveragePage(): string {
  const ledger = readLedger();
  const under = (revision: Revision): Entry[] => ledger.filter(({ revisions }) => revisions.includes(revision));
  const distinct = [...new Map(ledger.map((entry) => [entry.fingerprint, entry])).values()];
  const summary = [
    ...REVISIONS.map((revision) => [revision, ...counts(under(revision))]),
    ["Distinct texts", ...counts(distinct)],
  ];
  return `# Coverage of the specification

<!-- Generated from suites/ledger by \`npm run generate\`. -->

A script extracts each sentence or list item with a capitalised MUST or SHOULD from the specification's prose and the
comments of its \`schema.ts\`. The [ledger](ledger.md) gives each one disposition. The dispositions are model-labelled.
A statement "has a rule" when at least one way of breaking it fails that rule. The rule may miss other ways, or only
warn, so these counts do not say how much is enforced in full. Some rules need \`--call\`, an HTTP transport or
credentials before there is anything to see.

${table(["Revision", ...COUNTS], summary)}

${REVISIONS.map((revision) => revisionSection(revision, under(revision))).join("\n\n")}

## Observable SHOULDs with no rule

${reasons(ledger, "unchecked")}

## Server duties that do not show from outside

${reasons(ledger, "unobservable")}
`;
}
