import { specUrl } from "../../harness/rules/clause.js";
import { REVISIONS } from "../../schemas/revisions.js";
import { isOfExtension, readLedger, type Entry } from "../ledger/entries.js";
import { table } from "./table.js";

/** An entry counts in the first column that it fits. */
const COLUMNS: Record<string, (entry: Entry) => unknown> = {
  "Checked in full": ({ cases, partly, lower }) => cases && !partly && !lower,
  "In part": ({ partly }) => partly,
  "At a lower level": ({ lower }) => lower,
  "Not checked": ({ unchecked }) => unchecked,
  "Not observable": ({ unobservable }) => unobservable,
  "Bind someone else": ({ binds }) => binds,
};

function counts(label: string, groups: readonly (readonly [string, readonly Entry[]])[]): string {
  const rows = groups.map(([name, entries]) => {
    const places = entries.map((entry) => Object.values(COLUMNS).findIndex((fits) => fits(entry)));
    const columns = Object.keys(COLUMNS).map((_, column) => places.filter((place) => place === column).length);
    return [name, entries.length, ...columns];
  });
  return table([label, "Statements", ...Object.keys(COLUMNS)], rows);
}

function linkTo(entry: Entry): string {
  const { page, heading, level, revisions } = entry;
  const at = heading ? `${page}#${heading}` : page;
  const newest = revisions.at(-1);
  // Older revisions have no page for their schema.
  if (!newest || (page === "schema" && newest < "2025-06-18")) return `\`${at}\``;
  return `[${at}](${specUrl(newest, { level, at })})`;
}

/** One row for each reason, with the first place that gives it. */
function reasons(entries: readonly Entry[], field: "partly" | "lower" | "unchecked"): string {
  const rows = new Map<string, string[]>();
  for (const entry of entries) {
    const reason = entry[field];
    if (reason && !rows.has(reason)) rows.set(reason, [linkTo(entry), entry.level, reason.replaceAll("|", "\\|")]);
  }
  return rows.size === 0 ? "None." : table(["Where", "Level", "Why"], [...rows.values()]);
}

export function coveragePage(): string {
  const ledger = readLedger();
  const core = ledger.filter((entry) => !isOfExtension(entry));
  const extensions = [...new Set(ledger.filter(isOfExtension).map(({ page }) => page))];
  const at = (wanted: Entry["level"]): Entry[] => core.filter(({ level }) => level === wanted);
  return `# Coverage of the specification

<!-- Generated from suites/ledger by \`npm run generate\`. -->

A MUST or SHOULD statement counts as checked when [the ledger](architecture.md#the-ledger) names a planted violation of each of its
duties, and the tests see each fail. Which fault violates which statement is model-labelled. Some rules need
\`--call\`, HTTP or credentials before there is anything to see. A statement that several revisions share on one page
counts once in the last rows.

${counts("Of", [
  ...REVISIONS.map((revision) => [revision, core.filter(({ revisions }) => revisions.includes(revision))] as const),
  ["Every MUST", at("MUST")],
  ["Every SHOULD", at("SHOULD")],
  ...extensions.map((name) => [`\`${name}\``, ledger.filter(({ page }) => page === name)] as const),
])}

The ledger says of each unobservable statement why it does not show from outside.

## Checked in part

${reasons(ledger, "partly")}

## Reported at a lower level

${reasons(ledger, "lower")}

## Not checked

${reasons(ledger, "unchecked")}
`;
}
