import { readMatrix, type Failure, type MeasuredSdk, type Run } from "../../interop/matrix.js";
import { SDKS } from "../../interop/sdks.js";
import { revisionList } from "../../reports/phrases.js";
import { LEVELS, type Level } from "../../reports/report.js";
import { groupBy } from "../../reports/summary.js";
import { table } from "./table.js";

const TRANSPORTS = { stdio: "stdio", "streamable-http": "HTTP" } as const;

function distinct<Item>(items: readonly Item[]): Item[] {
  return [...new Set(items)];
}

function ruleLink(rule: string): string {
  return `[\`${rule}\`](rules.md#${rule.replace("/", "")})`;
}

function title({ name, version }: MeasuredSdk): string {
  return `${name} ${version}`;
}

function sectionLink(text: string, sdk: MeasuredSdk): string {
  return `[${text}](#${title(sdk).toLowerCase().replaceAll(".", "").replaceAll(" ", "-")})`;
}

/** A defect lies in a server's own code, never in its SDK. */
const SDK_LEVELS = LEVELS.filter((level) => level !== "DEFECT");

/** Strongest level first, then by rule. */
function failuresOf(runs: readonly Run[]): (Failure & Pick<Run, "transport">)[] {
  return runs
    .flatMap(({ transport, failures }) => failures.map((failure) => ({ ...failure, transport })))
    .sort((a, b) => LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level) || a.rule.localeCompare(b.rule, "en"));
}

function rulesFailed(runs: readonly Run[], level: Level): string[] {
  return distinct(failuresOf(runs).flatMap((failure) => (failure.level === level ? failure.rule : [])));
}

function summary(sdks: readonly MeasuredSdk[]): string {
  const rows = sdks.flatMap((sdk) =>
    sdk.runs.map((run) => [
      sectionLink(sdk.name, sdk),
      sdk.version,
      TRANSPORTS[run.transport],
      revisionList(run.revisions),
      ...SDK_LEVELS.map((level) => rulesFailed([run], level).length),
    ]),
  );
  return `## Summary

The numbers count failed rules. An SDK that speaks more revisions is held to more rules, so they are no ranking.

${table(["SDK", "Version", "Transport", "Revisions spoken", ...SDK_LEVELS], rows)}`;
}

function byRule(sdks: readonly MeasuredSdk[]): string {
  const runs = sdks.flatMap((sdk) => sdk.runs);
  const rows = LEVELS.flatMap((level) =>
    rulesFailed(runs, level).map((rule) => [
      ruleLink(rule),
      level,
      ...sdks.map((sdk) => {
        const failing = sdk.runs.filter((run) => rulesFailed([run], level).includes(rule));
        return failing.length > 1 ? "both" : failing.map(({ transport }) => TRANSPORTS[transport]).join();
      }),
    ]),
  );
  return `## By rule

A cell names the transport on which the rule fails. In an empty cell it passed, did not apply or was blocked.
Each SDK's section gives the revisions under which it fails on either transport.

${table(["Rule", "Level", ...sdks.map((sdk) => sectionLink(sdk.id, sdk))], rows)}`;
}

function sdkSection(sdk: MeasuredSdk): string {
  const groups = groupBy(failuresOf(sdk.runs), ({ rule, level, reason }) => JSON.stringify([rule, level, reason]));
  const rows = [...groups.values()].map((group) => {
    const { rule, level, reason } = group[0];
    const revisions = group.flatMap((failure) => failure.revisions);
    const transports = distinct(group.map(({ transport }) => TRANSPORTS[transport]));
    return [ruleLink(rule), level, transports.join(", "), revisionList(revisions), reason];
  });
  const { note, race } = SDKS.find(({ id }) => id === sdk.id) ?? {};
  const paragraphs = [
    `## ${title(sdk)}`,
    `\`${sdk.package}\`, served by [\`interop/${sdk.id}\`](../interop/${sdk.id}).`,
    note,
    rows.length === 0 ? "It fails no rule." : table(["Rule", "Level", "Transport", "Revisions", "What it does"], rows),
    race &&
      `On ${TRANSPORTS[race.transport]} it also fails ${ruleLink(race.rule)} in some runs, which the tables leave out.\n${race.reason}`,
  ];
  return paragraphs.filter(Boolean).join("\n\n");
}

const INTRODUCTION = `# SDKs

<!-- Generated from interop/matrix.json by \`npm run generate\`. -->

What the checker finds in a minimal server on each SDK. If your server fails the same rule, the cause is probably not in
your code: accept it in a [baseline](baseline.md), unless its entry below names an option that helps.

Each server has a tool with structured output, a tool that fails, a resource, a resource template and a prompt. It keeps
the SDK's defaults and works around nothing. It is checked on stdio and Streamable HTTP, under every revision that it
speaks, with both tools called. Each failure was read against the specification and the wire; those readings are
model-labelled.`;

const RERUNNING = `## Running the matrix

\`\`\`sh
npm run interop                    # install, build and check every server
npm run interop -- go rust         # only these
npm run interop -- --update go     # rewrite its baselines and its entry in interop/matrix.json
\`\`\`

It needs Node.js, Python, Go, Rust, a JDK and Maven. A missing toolchain is named and fails the run, and the other SDKs
are still checked. The run also fails on a new failure, on a baseline entry that no longer fails or has no reason, and
when \`interop/matrix.json\` differs from what was measured. Where an SDK has a race, the rule that it sometimes fails is
skipped, and a run that differs from the baseline is repeated up to twice.

The servers run with telemetry and update checks off. On Linux they run in a network namespace with only loopback, which
takes \`unshare\` and \`ip\`. Where none can be made the run stops and says why, and \`--no-namespace\` goes on without it.

To accept a change:

1. Read the finding's evidence in \`interop/<id>/report.stdio.json\` or \`report.http.json\` against the specification. If
   the rule is wrong, fix the rule.
2. Run with \`--update\`, and write each new entry's \`reason\` in \`baseline.stdio.json\` or \`baseline.http.json\`.
3. Run with \`--update\` again, then \`npm run generate\`.

To add an SDK, put a server with the same surface and its lock file in \`interop/<id>/\`, and give it an entry in
\`interop/sdks.ts\`. It serves stdio, or \`http://127.0.0.1:<port>/mcp\` when its argument is a port. Then accept its failures
as above.`;

export function sdksPage(): string {
  const { sdks } = readMatrix();
  return `${[INTRODUCTION, summary(sdks), byRule(sdks), ...sdks.map(sdkSection), RERUNNING].join("\n\n")}\n`;
}
