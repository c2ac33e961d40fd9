import { readMatrix } from "../../interop/matrix.js";
import { SDKS } from "../../interop/sdks.js";
import type { Failure, Release } from "../../library/sdk-matrix.js";
import { revisionList } from "../../reports/phrases.js";
import { LEVELS } from "../../reports/report.js";
import { byText, groupBy } from "../../reports/summary.js";
import { table } from "./table.js";

const TRANSPORTS = { stdio: "stdio", "streamable-http": "HTTP" } as const;

function distinct<Item>(items: readonly Item[]): Item[] {
  return [...new Set(items)];
}

function ruleLink(rule: string): string {
  return `[\`${rule}\`](rules.md#${rule.replace("/", "")})`;
}

function title({ name, version }: Release): string {
  return `${name} ${version}`;
}

function releases(sdks: readonly Release[]): string {
  const rows = sdks.map(({ id, runs, ...sdk }) => [
    `[${sdk.name}](../interop/${id})`,
    `\`${sdk.package}\``,
    sdk.version,
    ...runs.map(({ revisions }) => revisionList(revisions)),
  ]);
  const remarks = SDKS.flatMap(({ id, note, race }) => {
    const racing =
      race &&
      `On ${TRANSPORTS[race.transport]} it fails ${ruleLink(race.rule)} in some runs, so that rule is left out. ${race.reason}`;
    return sdks
      .filter((sdk) => sdk.id === id)
      .flatMap((sdk) => [note, racing].flatMap((text) => (text ? `- ${title(sdk)}: ${text}` : [])));
  });
  return `## Releases measured

Each server has a tool with structured output, a tool that fails, a resource, a resource template and a prompt, and
those on TypeScript also logging and completion. It keeps the SDK's defaults. It is checked with \`--hosts\` and both tools called, under every revision that it speaks.

${table(["SDK", "Package", "Version", "Speaks on stdio", "Speaks on HTTP"], rows)}

${remarks.join("\n")}`;
}

function faults(sdks: readonly Release[]): string {
  const all = sdks
    .flatMap((sdk) =>
      sdk.runs.flatMap(({ transport, failures }) => failures.map((each) => ({ ...each, transport, sdk }))),
    )
    .sort((a, b) => LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level) || byText(a.rule, b.rule));
  const account = ({ reason, cure, unread }: Failure): string => (unread ? "" : `${reason} ${cure ?? ""}`.trim());
  const rows = [...groupBy(all, (each) => `${each.rule} ${account(each)}`).values()].map((group) => [
    ruleLink(group[0].rule),
    distinct(group.map(({ level }) => level)).join(", "),
    [...groupBy(group, ({ sdk }) => sdk.name)]
      .map(([name, some]) => `${name} ${distinct(some.map(({ sdk }) => sdk.version)).join(", ")}`)
      .join("; "),
    distinct(group.map(({ transport }) => TRANSPORTS[transport])).join(", "),
    account(group[0]),
  ]);
  return `## Their faults

The last column was read from the wire, and is model-labelled. Each setting that it names was seen to cure the failure.

${table(["Rule", "Level", "Releases", "Transport", "What it does"], rows)}`;
}

const INTRODUCTION = `# SDKs

<!-- Generated from interop/matrix.json by \`npm run interop\`. -->

A report names the server's SDK, and says of each failure whether it is yours or the SDK's.

## Which SDK

The server's replies name the SDK, by its wording, defaults and member order. For a server that the checker launches,
its \`node_modules\`, virtual environment, binary, lock file or manifest gives the version, and settles it where the
replies only fit. A package that the replies do not fit is not believed, and in doubt \`server.sdk\` is null. A run that
\`--rule\` narrows sees fewer replies. [In the field](field.md#sdks-and-owners) has the figures.

The C# SDK is recognised only by its \`.csproj\`, and is not measured.

## Whose fault

A failure is held against a minimal server on the measured releases on either side of the server's, under the same
revision and transport. Without a version, those are the releases with the server's newest revision.

| \`owner\` | When |
|---|---|
| \`sdk\` | The minimal server fails in the same way: the same rule, kind of subject, answer and error wording |
| \`server\` | It does not, or else the subject is your own tool, prompt or resource. A \`DEFECT\` always is |
| \`unknown\` | The SDK is unknown, its release may have faults that the measured ones lack, or the minimal server has nothing that the rule is about |

An SDK's fault still fails the gate, until a [baseline](ci.md#baselines) accepts it. Where a setting or a newer release cures
it, the report says which.`;

const RERUNNING = `## Measuring again

\`\`\`sh
npm run interop                # build and check every server, and write interop/matrix.json and this page
npm run interop -- go rust     # only these
npm run interop -- --check     # write nothing, and fail if the matrix differs
\`\`\`

Run it after changing a rule. It needs Node.js, Python, Go, Rust, a JDK and Maven. The servers run with telemetry off,
and on Linux in a network namespace with only loopback, which takes \`unshare\` and \`ip\`; \`--no-namespace\` goes without.

It lists each failure that has no note. Read the evidence in \`interop/<id>/report.*.json\` against the specification,
then fix the rule or add the note to \`interop/notes.ts\`, and run it again.

To add an SDK, put a server with the same surface and its lock file in \`interop/<id>/\`. It serves stdio, or
\`http://127.0.0.1:<port>/mcp\` when its argument is a port. List it in \`interop/sdks.ts\`, and give its marks to
\`harness/survey/sdk-marks.ts\`.`;

export function sdksPage(): string {
  const { sdks } = readMatrix();
  return `${[INTRODUCTION, faults(sdks), releases(sdks), RERUNNING].join("\n\n")}\n`;
}
