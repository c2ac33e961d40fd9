import { dig, isObject, type Clause, type JsonObject, type Listeners, type MonitorContext } from "../../harness/api.js";
import { checkAgainstDialect, dialectOf, type Dialect } from "../../schemas/dialects.js";
import { formatPath, type Violation } from "../../schemas/protocol.js";
import { within, type Revision } from "../../schemas/revisions.js";
import type { Path } from "../../schemas/violations.js";
import { watchRawItems } from "./items.js";

const FIELDS = { inputSchema: {}, outputSchema: { since: "2025-06-18" } } as const;

type SchemaField = keyof typeof FIELDS;

type Dialects = readonly [likeliest: Dialect, ...Dialect[]];

interface ToolSchema {
  readonly tool: JsonObject;
  readonly field: SchemaField;
  readonly schema: JsonObject;
  /** Those that it may be read in. */
  readonly dialects: Dialects;
  /** The path starts at the tool, and the text reads on after it. */
  readonly complain: (path: Path, predicate: string) => void;
}

/** Listeners that show `inspect` each tool schema that the revision has, unless its dialect is unknown. */
export function watchToolSchemas(
  { revision, fail }: MonitorContext<Clause>,
  inspect: (found: ToolSchema) => void,
  fields: readonly SchemaField[] = ["inputSchema", "outputSchema"],
): Listeners {
  // A listed tool is not yet a pass: only `inspect` knows whether the rule applied to it.
  return watchRawItems({ fail, pass() {} }, "tools", (tool, complainOfTool) => {
    for (const field of fields) {
      const schema = tool[field];
      if (!within(revision, FIELDS[field]) || !isObject(schema)) continue;
      const dialects = dialectsOf(schema, revision);
      const complain = (path: Path, predicate: string): void => {
        const part = formatPath(path.filter((step) => typeof step === "string"));
        complainOfTool(`has a schema in which ${formatPath(path)} ${predicate}`, part);
      };
      if (dialects) inspect({ tool, field, schema, dialects, complain });
    }
  });
}

export function dialectsOf({ $schema }: JsonObject, revision: Revision): Dialects | undefined {
  if (typeof $schema === "string") {
    const declared = dialectOf($schema);
    return declared && [declared];
  }
  // The earlier revisions ask for a JSON Schema and name no dialect.
  return within(revision, { since: "2025-11-25" }) ? ["2020-12"] : ["draft-07", "2020-12", "draft-04"];
}

/** Whether a path from a tool leads to `true` or `false` as the schema of a top-level property. */
export function isBooleanProperty(tool: unknown, path: Path): boolean {
  const [field = "", keyword] = path;
  if (path.length !== 3 || !(field in FIELDS) || keyword !== "properties") return false;
  return typeof dig(tool, ...path.map(String)) === "boolean";
}

/** Listeners that hold one schema of each tool to its dialect's meta-schema. */
export function watchSchemaValidity(context: MonitorContext<Clause>, only: SchemaField): Listeners {
  const inspect = ({ tool, field, schema, dialects, complain }: ToolSchema): void => {
    context.pass();
    const { dialect, violations } = bestReading(schema, dialects);
    if (violations.length === 0) return;
    const misshapen = context.protocol
      .checkDefinition("Tool", tool)
      .filter(({ path }) => !isBooleanProperty(tool, path));
    const ofListShape = new Set(misshapen.map(({ path }) => JSON.stringify(path)));
    const deepest = misshapen.reduce((most, { path }) => Math.max(most, path.length), 0);
    for (const violation of violations) {
      const path = [field, ...violation.path];
      if (path.slice(0, deepest).some((_step, index) => ofListShape.has(JSON.stringify(path.slice(0, index + 1)))))
        continue;
      complain(path, `${violation.message} (JSON Schema ${dialect})`);
    }
  };
  return watchToolSchemas(context, inspect, [only]);
}

/** The dialect under which the schema has the fewest faults. */
function bestReading(
  schema: JsonObject,
  [likeliest, ...others]: Dialects,
): { dialect: Dialect; violations: Violation[] } {
  let best = { dialect: likeliest, violations: checkAgainstDialect(likeliest, schema) };
  for (const dialect of others) {
    if (best.violations.length === 0) break;
    const violations = checkAgainstDialect(dialect, schema);
    if (violations.length < best.violations.length) best = { dialect, violations };
  }
  return best;
}
