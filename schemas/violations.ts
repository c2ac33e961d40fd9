import { isObject, pathOf } from "./json.js";
import type { Span } from "./revisions.js";

export type Path = readonly (string | number)[];

export interface Violation {
  /** From the root of the checked value. For a missing property, the path of the missing property itself. */
  readonly path: Path;
  /** Reads on after the path: `is missing; it must be "object"`. */
  readonly message: string;
}

/** A schema node, with the notes that the build adds for wording violations. */
interface NotedSchema {
  /** Follows "must be". */
  readonly expected?: string;
  readonly optional?: boolean;
  /** Discriminator values that belong to other revisions. */
  readonly tagSpans?: Readonly<Record<string, Span>>;
  readonly properties?: Readonly<Record<string, NotedSchema>>;
}

interface AjvError {
  readonly keyword: string;
  readonly instancePath: string;
  readonly params: {
    readonly missingProperty?: string;
    readonly property?: string;
    readonly limit?: number;
    readonly pattern?: string;
    readonly i?: number;
    readonly j?: number;
  };
  readonly parentSchema: NotedSchema;
  readonly data: unknown;
}

export interface Validator {
  (value: unknown): boolean;
  errors?: readonly AjvError[] | null;
}

export type Validators = (definition: string) => Validator;

const QUOTE_LIMIT = 60;
export const TOO_MANY = "must have at most";

/** Writes a path as JavaScript would: `tools[3].inputSchema.type`, `_meta["example.com/key"]`. */
export function formatPath(path: Path): string {
  const steps = path.map((step, index) => {
    if (typeof step === "number") return `[${step}]`;
    if (step.length > QUOTE_LIMIT || !/^[A-Za-z_$][\w$]*$/.test(step)) return `[${quote(step)}]`;
    return index === 0 ? step : `.${step}`;
  });
  return steps.join("");
}

/** The faults of a value under all the named definitions, at most one for each path. */
export function findViolations(validators: Validators, names: readonly string[], value: unknown): Violation[] {
  const violations = new Map<string, Violation>();
  for (const name of names) {
    const validate = validators(name);
    if (validate(value)) continue;
    for (const error of validate.errors ?? []) {
      // An `if` error only says that the chosen union member failed, and that member's errors precede it.
      if (error.keyword === "if") continue;
      const path = [...pathOf(error.instancePath, value), ...finalStep(error)];
      const key = JSON.stringify(path);
      if (!violations.has(key)) violations.set(key, { path, message: messageFor(error) });
    }
  }
  return [...violations.values()];
}

/** Ajv reports a missing property or a repeated item on its container. */
function finalStep({ keyword, params: { missingProperty, i = 0, j = 0 } }: AjvError): Path {
  if (missingProperty !== undefined) return [missingProperty];
  return keyword === "uniqueItems" ? [Math.max(i, j)] : [];
}

function messageFor({ keyword, params, parentSchema: schema, data }: AjvError): string {
  switch (keyword) {
    case "required": {
      const expected = schema.properties?.[params.missingProperty ?? ""]?.expected;
      return expected ? `is missing; it must be ${expected}` : "is missing";
    }
    case "dependencies":
      return `is missing; "${params.property}" needs it`;
    case "minItems":
      return "must not be empty";
    case "maxItems":
      return `${TOO_MANY} ${params.limit} items, not ${Array.isArray(data) ? data.length : 0}`;
    case "uniqueItems":
      return `repeats ${quote(Array.isArray(data) ? data[params.i ?? 0] : data)}`;
    case "pattern":
      return `must match ${params.pattern}, not ${quote(data)}`;
    default:
      return mismatch(schema, data);
  }
}

function mismatch({ expected, optional, tagSpans = {} }: NotedSchema, value: unknown): string {
  const span = typeof value === "string" && Object.hasOwn(tagSpans, value) ? tagSpans[value] : undefined;
  if (span) return `is ${quote(value)}, which exists ${span.since ? `from ${span.since}` : `until ${span.until}`}`;
  const advice = value === null && optional ? " (leave the field out)" : "";
  return `must be ${expected}, not ${quote(value)}${advice}`;
}

/** Containers are named rather than printed: they may be huge, and it is their kind that is wrong. */
function quote(value: unknown): string {
  if (Array.isArray(value)) return "an array";
  if (isObject(value)) return "an object";
  if (typeof value !== "string") return String(value);
  return JSON.stringify(value.length > QUOTE_LIMIT ? `${value.slice(0, QUOTE_LIMIT)}…` : value);
}
