import { readFile, stat } from "node:fs/promises";
import { Type } from "@sinclair/typebox";
import { Check } from "@sinclair/typebox/value";
import { dig } from "../harness/basics/json.js";
import { LIMITS } from "../harness/basics/limits.js";
import { FORMAT_VERSION, LEVELS, type Report } from "../reports/report.js";
import { JsonFile } from "./json-file.js";
import { UsageError } from "./usage.js";

const MOST_MEGABYTES = 200;

const Text = Type.Optional(Type.String());
/** Any date, since a later release knows more revisions. */
const Revision = Type.String({ pattern: String.raw`^\d{4}-\d\d-\d\d$` });
const Revisions = Type.Array(Revision);
const Items = Type.Array(Type.Object({}));
const Name = Type.Union([Type.String(), Type.Null()]);

const Names = Type.Array(Type.Unknown());
const Variant = Type.Object({
  revisions: Revisions,
  capabilities: Type.Optional(Type.Object({})),
  ...Type.Partial(Type.Object({ tools: Items, prompts: Items, resources: Items, resourceTemplates: Items })).properties,
  without: Type.Optional(Type.Record(Type.String(), Names)),
});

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
    variants: Type.Optional(Type.Array(Variant)),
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
  calls: Type.Optional(
    Type.Array(
      Type.Object({
        tool: Type.String(),
        revision: Revision,
        outcome: Type.String(),
        output: Type.Optional(Type.Array(Type.Object({ path: Type.String(), type: Type.String(), digest: Text }))),
      }),
    ),
  ),
  diagnosis: Type.Optional(Type.Object({ message: Type.String(), fix: Text, stderr: Text })),
});

export async function readReport(path: string): Promise<Report> {
  const plain = await asWritten(path).catch(() => undefined);
  if (plain) return plain;
  const file = await JsonFile.read("report", path, MOST_MEGABYTES);
  refuseOtherKinds(file.value, `"${path}"`);
  file.as(Saved);
  return reportIn(file.value);
}

/** A report that nobody has edited needs no syntax tree, which takes fifty times the size of the file. */
async function asWritten(path: string): Promise<Report | undefined> {
  const file = await stat(path);
  if (!file.isFile() || file.size > MOST_MEGABYTES * 1024 * 1024) return undefined;
  const value: unknown = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(await readFile(path)));
  return isNestedWithin(value, LIMITS.nesting) ? reportIn(value) : undefined;
}

function isNestedWithin(value: unknown, depth: number): boolean {
  if (typeof value !== "object" || value === null) return true;
  return depth > 0 && Object.values(value).every((inner) => isNestedWithin(inner, depth - 1));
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
