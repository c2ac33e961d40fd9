import { unescape } from "node:querystring";
import { checkAgainstDialect, dialectOf } from "../schemas/dialects.js";
import { atPointer, isObject, listOr, objectOr, type JsonObject } from "../schemas/json.js";
import { formatPath, type Path } from "../schemas/violations.js";
import { faultIn, fieldFeatureId, FIELDS } from "./fields.js";
import { isSchema, KEYWORD_VALUES } from "./keywords.js";
import { MEASURED } from "./measured.js";

/** The features that something has, by id, each with the first place where it shows. */
export type Traits = Map<string, string>;

type Note = (feature: string, ...path: Path) => void;

const COMBINATORS = ["anyOf", "oneOf", "allOf"];
const KEYWORDS = new Set(MEASURED.features.flatMap((id) => /^keyword (.*)/.exec(id)?.[1] ?? []));
const TOOL_FIELDS = FIELDS.filter(({ holder }) => holder === "tool");
/** At the root of a schema these are fields of the tool. */
const ROOT_FIELDS = ["type", "properties", "required"];
const PARAMETER_NAME = /^[\w.-]+$/;
const LONGEST_PARAMETER_NAME = 64;
const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;

/** Which of the rig's features a tool's definition has. */
export function traitsOfTool(tool: JsonObject): Traits {
  const traits: Traits = new Map();
  const noting =
    (prefix: string, ...root: Path): Note =>
    (feature, ...path) =>
      traits.has(prefix + feature) || traits.set(prefix + feature, formatPath([...root, ...path]));
  const note = noting("");
  for (const field of TOOL_FIELDS) {
    const fault = faultIn(tool, field);
    if (fault) note(fieldFeatureId(field, fault), ...field.path);
  }
  if (tool.name === "") note("empty name", "name");
  if (objectOr(tool.execution).taskSupport === "required") note("task required", "execution", "taskSupport");
  const visibility = atPointer(tool, "/_meta/ui/visibility");
  if (Array.isArray(visibility) && !visibility.includes("model")) note("for the app only", "_meta", "ui", "visibility");

  const { inputSchema, outputSchema } = tool;
  if (isObject(inputSchema)) {
    if (isOtherType(inputSchema.type)) note("input of no object", "inputSchema", "type");
    noteFaults(inputSchema, noting("", "inputSchema"));
    noteInput(inputSchema, noting("", "inputSchema"));
  }
  if (isObject(outputSchema)) {
    if (isOtherType(outputSchema.type)) note("output of no object", "outputSchema", "type");
    noteFaults(outputSchema, noting("output ", "outputSchema"));
  }
  return traits;
}

function isOtherType(type: unknown): boolean {
  return typeof type === "string" && type !== "object";
}

/** What may keep a host from reading a schema at all. */
function noteFaults(root: JsonObject, note: Note): void {
  for (const [name, parameter] of Object.entries(objectOr(root.properties))) {
    if (typeof parameter === "boolean") note("boolean parameter", "properties", name);
    else if (!isSchema(parameter)) note("parameter is no schema", "properties", name);
  }
  for (const { schema, path } of reachable(root)) {
    for (const [keyword, value] of Object.entries(schema)) {
      if (!Object.hasOwn(KEYWORD_VALUES, keyword) || (schema === root && ROOT_FIELDS.includes(keyword))) continue;
      if (!KEYWORD_VALUES[keyword]?.fits(value))
        note(`${keyword} ${value === null ? "null" : "mistyped"}`, ...path(), keyword);
    }
    if (Array.isArray(schema.items)) note("items list", ...path(), "items");
    if (typeof schema.pattern === "string" && !compiles(schema.pattern)) note("broken pattern", ...path(), "pattern");
    if (isLocal(schema.$ref) && targetOf(root, schema) === undefined) note("dangling ref", ...path(), "$ref");
  }
}

function noteInput(root: JsonObject, note: Note): void {
  const parameters = objectOr(root.properties);
  for (const name of Object.keys(parameters)) {
    if (!PARAMETER_NAME.test(name)) note("parameter name", "properties", name);
    if (name.length > LONGEST_PARAMETER_NAME) note("long parameter name", "properties", name);
  }
  const addsParameters = (branch: unknown): boolean =>
    [branch, targetOf(root, objectOr(branch))]
      .flatMap((schema) => Object.keys(objectOr(objectOr(schema).properties)))
      .some((name) => !Object.hasOwn(parameters, name));
  for (const keyword of COMBINATORS.filter((name) => Array.isArray(root[name])))
    note(`root ${keyword}${listOr(root[keyword]).some(addsParameters) ? " with parameters" : ""}`, keyword);
  if (addsParameters(root)) note("root ref", "$ref");
  if (root.additionalProperties) note("open root", "additionalProperties");

  for (const { schema, path } of reachable(root)) {
    for (const keyword of Object.keys(schema))
      if (KEYWORDS.has(keyword)) note(`keyword ${keyword}`, ...path(), keyword);
    if (schema === root) continue;
    if (schema.type === "array" && !("items" in schema || "prefixItems" in schema))
      note("array without items", ...path());
    const flag = Object.entries(objectOr(schema.properties)).find(([, property]) => typeof property === "boolean");
    if (flag) note("nested boolean property", ...path(), "properties", flag[0]);
    const header = schema["x-mcp-header"];
    if (header !== undefined && !(typeof header === "string" && HEADER_NAME.test(header)))
      note("bad x-mcp-header", ...path(), "x-mcp-header");
  }

  if (typeof root.$schema === "string" && dialectOf(root.$schema) !== "2020-12") return;
  // A null there is a fault of the tool's own field, which a host may forgive.
  const present = Object.entries(root).filter(([keyword, value]) => value !== null || !ROOT_FIELDS.includes(keyword));
  const [violation] = checkAgainstDialect("2020-12", Object.fromEntries(present));
  if (violation) note("invalid as 2020-12", ...violation.path);
}

interface Reached {
  readonly schema: JsonObject;
  readonly path: () => Path;
}

/** The schemas that make up the arguments. A host never reads a definition that nothing refers to. */
function reachable(root: JsonObject): Reached[] {
  const found = new Map<unknown, Reached>([[root, { schema: root, path: () => [] }]]);
  const add = (schema: unknown, path: () => Path): unknown =>
    isObject(schema) && !found.has(schema) && found.set(schema, { schema, path });
  // The loop also visits what it adds.
  for (const { schema, path } of found.values()) {
    for (const [name, property] of Object.entries(objectOr(schema.properties)))
      add(property, () => [...path(), "properties", name]);
    for (const keyword of ["items", "additionalProperties", ...COMBINATORS]) {
      add(schema[keyword], () => [...path(), keyword]);
      listOr(schema[keyword]).forEach((item, index) => add(item, () => [...path(), keyword, index]));
    }
    add(targetOf(root, schema), () => String(schema.$ref).split("/").slice(1));
  }
  return [...found.values()];
}

function isLocal(reference: unknown): reference is string {
  return typeof reference === "string" && reference.startsWith("#/");
}

function targetOf(root: JsonObject, { $ref }: JsonObject): unknown {
  return isLocal($ref) ? atPointer(root, unescape($ref.slice(1))) : undefined;
}

/** As a validator compiles it, with the Unicode flag. It is never run. */
function compiles(pattern: string): boolean {
  try {
    return Boolean(RegExp(pattern, "u"));
  } catch {
    return false;
  }
}
