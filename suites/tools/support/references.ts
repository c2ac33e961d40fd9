import { unescape } from "node:querystring";
import { isObject, type JsonObject } from "../../../harness/api.js";
import type { Dialect } from "../../../schemas/dialects.js";
import { atPointer } from "../../../schemas/json.js";
import type { Path } from "../../../schemas/violations.js";
import { subschemasOf, type Subschema } from "../../shared/subschemas.js";

/** The base URI of a schema without an `$id`. It is only compared, never opened. */
const ANONYMOUS = "schema://anonymous/root";

export interface Reference {
  readonly path: Path;
  readonly target: string;
  readonly resolves: boolean;
}

/** The references that lead into the schema itself. Those to other documents are left out, and never fetched. */
export function localReferences(root: JsonObject, rootPath: Path, dialect: Dialect): Reference[] {
  const subschemas = subschemasOf(root, rootPath);
  const { bases, resources, anchors } = identify(subschemas, dialect);
  return subschemas.flatMap((subschema) =>
    ["$ref", "$dynamicRef"].flatMap((keyword) => {
      const target = subschema.schema[keyword];
      if (typeof target !== "string") return [];
      const { address, fragment } = split(target, bases.get(subschema) ?? ANONYMOUS);
      const resource = resources.get(address);
      if (!resource) return [];
      const isPointer = fragment === "" || fragment.startsWith("/");
      const resolves = isPointer ? pointsAtSchema(resource, fragment) : anchors.has(`${address}#${fragment}`);
      return { path: [...subschema.path, keyword], target, resolves };
    }),
  );
}

interface Identities {
  readonly bases: Map<Subschema | undefined, string>;
  readonly resources: Map<string, JsonObject>;
  readonly anchors: Set<string>;
}

function identify(subschemas: Subschema[], dialect: Dialect): Identities {
  const found: Identities = { bases: new Map(), resources: new Map(), anchors: new Set() };
  for (const subschema of subschemas) {
    const { schema, parent } = subschema;
    const id = dialect === "draft-04" ? schema.id : schema.$id;
    // The numbered drafts ignore whatever stands beside a `$ref`.
    const ignored = parent && dialect.startsWith("draft") && "$ref" in schema;
    const { address, fragment } = split(
      typeof id === "string" && !ignored ? id : "",
      found.bases.get(parent) ?? ANONYMOUS,
    );
    found.bases.set(subschema, address);
    if (!found.resources.has(address)) found.resources.set(address, schema);
    for (const name of [fragment, schema.$anchor, schema.$dynamicAnchor]) {
      if (name && typeof name === "string") found.anchors.add(`${address}#${name}`);
    }
  }
  return found;
}

function split(reference: string, base: string): { address: string; fragment: string } {
  const [relative = "", ...fragment] = reference.split("#");
  const address = relative && URL.canParse(relative, base) ? new URL(relative, base).href : relative || base;
  return { address, fragment: unescape(fragment.join("#")) };
}

function pointsAtSchema(resource: JsonObject, pointer: string): boolean {
  const value = atPointer(resource, pointer);
  return isObject(value) || typeof value === "boolean";
}
