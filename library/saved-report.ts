import { Type } from "@sinclair/typebox";
import { Check } from "@sinclair/typebox/value";
import { dig } from "../harness/json.js";
import { FORMAT_VERSION, LEVELS, type Report } from "../reports/report.js";
import { JsonFile } from "./json-file.js";
import { UsageError } from "./usage.js";

const Text = Type.Optional(Type.String());
/** Any date, since a later release knows more revisions. */
const Revision = Type.String({ pattern: String.raw`^\d{4}-\d\d-\d\d$` });
const Revisions = Type.Array(Revision);
const Items = Type.Array(Type.Object({}));
const Name = Type.Union([Type.String(), Type.Null()]);

/** What a comparison reads. It is open, since later releases add fields without a new format. */
const Saved = Type.Object({
  formatVersion: Type.Literal(FORMAT_VERSION),
  target: Type.String(),
  judged: Revisions,
  server: Type.Object({
    name: Name,
    version: Name,
    transport: Type.Optional(Name),
    revisions: Revisions,
    unasked: Revisions,
    capabilities: Type.Object({}),
    tools: Items,
    prompts: Items,
    resources: Items,
    resourceTemplates: Items,
  }),
  results: Type.Array(
    Type.Object({
      rule: Type.String(),
      revision: Revision,
      level: Type.Union(LEVELS.map((level) => Type.Literal(level))),
      status: Type.String(),
      message: Type.String(),
      spec: Type.String(),
      fix: Text,
      findings: Type.Optional(Type.Array(Type.Object({ subject: Type.String(), message: Type.String() }))),
    }),
  ),
  diagnosis: Type.Optional(Type.Object({ message: Type.String(), fix: Text, stderr: Text })),
});

export async function readReport(path: string): Promise<Report> {
  const file = await JsonFile.read("report", path, 200);
  refuseOtherKinds(file.value, `"${path}"`);
  file.as(Saved);
  return reportIn(file.value);
}

export function reportIn(value: unknown): Report {
  refuseOtherKinds(value, "It");
  if (!isReport(value)) throw new UsageError("It is not a whole report.");
  return value;
}

function isReport(value: unknown): value is Report {
  return Check(Saved, value);
}

function refuseOtherKinds(value: unknown, name: string): void {
  const version = dig(value, "formatVersion");
  if (typeof version === "number" && version > FORMAT_VERSION) {
    throw new UsageError(`${name} has the report format ${version}, which needs a newer mcp-conformance.`);
  }
  if (dig(value, "servers"))
    throw new UsageError(`${name} holds the reports of several servers. Save one with --name.`);
  if (version === undefined || !dig(value, "results"))
    throw new UsageError(`${name} is not a report. Save one with --format json=<file>.`);
}
