import { unescape } from "node:querystring";
import { canonical, atPointer, objectOr, isObject, listOr, type JsonObject } from "../../../schemas/json.js";

/** Keywords that name or organise a schema, and neither constrain nor describe a value. */
export const SPELLING = new Set(["$schema", "$id", "$anchor", "$comment", "$defs", "definitions"]);

/** Keywords whose value is data, or a map whose keys are names, and so not a schema itself. */
const DATA = new Set(["const", "enum", "default", "examples"]);
const MAPS = new Set(["properties", "patternProperties", "dependentSchemas", "dependencies", "$defs", "definitions"]);
const UNORDERED = new Set(["required", "enum", "type", "anyOf", "oneOf", "allOf"]);
const MOST_STEPS = 50_000;

/** Thrown where a schema is too large or too tangled to compare. */
export class Undecidable extends Error {}

/** One root schema, for resolving its local references. Nothing is fetched. */
export class SchemaDocument {
  readonly root: unknown;
  #steps = 0;
  readonly #targets = new Map<unknown, unknown>();
  readonly #ids = new Map<unknown, number>();

  constructor(root: unknown) {
    this.root = root;
  }

  /** Counts a step of work, so that no schema can make a comparison endless. */
  spend(): void {
    if (++this.#steps > MOST_STEPS) throw new Undecidable();
  }

  /** Tells apart the subschemas of this document. */
  idOf(schema: unknown): number {
    const id = this.#ids.get(schema) ?? this.#ids.size;
    this.#ids.set(schema, id);
    return id;
  }

  /** The schema behind a reference, or undefined if it dangles or leads out of the document. */
  resolve(reference: unknown): unknown {
    if (!this.#targets.has(reference)) this.#targets.set(reference, this.#find(reference));
    return this.#targets.get(reference);
  }

  #find(reference: unknown): unknown {
    if (typeof reference !== "string") return undefined;
    const [base, fragment = ""] = reference.split("#");
    if (base !== "" && base !== objectOr(this.root).$id) return undefined;
    const isAnchor = fragment !== "" && !fragment.startsWith("/");
    const target = isAnchor ? findAnchor(this.root, fragment) : atPointer(this.root, unescape(fragment));
    return isObject(target) || typeof target === "boolean" ? target : undefined;
  }

  /**
   * A text that is the same for two schemas that differ only in order and in what stands behind a `$ref`. References
   * that lead nowhere are added to `unfollowed`.
   */
  fingerprint(schema: unknown, unfollowed: Set<string>): string {
    const follow = (reference: unknown, trail: unknown[]): unknown => {
      const target = this.resolve(reference);
      if (target !== undefined) return inline(target, trail);
      unfollowed.add(canonical(reference));
      return { unfollowed: reference };
    };
    const inline = (value: unknown, trail: unknown[]): unknown => {
      this.spend();
      if (Array.isArray(value)) return value.map((item) => inline(item, trail));
      if (!isObject(value)) return value;
      if (trail.includes(value)) return { recursion: trail.length - trail.indexOf(value) };
      const { $ref, ...own } = value;
      const entries = Object.entries(own).filter(([keyword]) => !SPELLING.has(keyword));
      if ($ref !== undefined && entries.length === 0) return follow($ref, trail);
      const deeper = [...trail, value];
      const result: JsonObject = $ref === undefined ? {} : { $ref: follow($ref, deeper) };
      for (const [keyword, inner] of entries) {
        const named = (): JsonObject =>
          Object.fromEntries(Object.entries(objectOr(inner)).map(([name, sub]) => [name, inline(sub, deeper)]));
        const plain = DATA.has(keyword) ? inner : MAPS.has(keyword) ? named() : inline(inner, deeper);
        result[keyword] = UNORDERED.has(keyword) && Array.isArray(plain) ? plain.map(canonical).sort() : plain;
      }
      return result;
    };
    return canonical(inline(schema, []));
  }
}

function findAnchor(value: unknown, name: string): unknown {
  if (isObject(value) && (value.$anchor === name || value.$id === `#${name}`)) return value;
  const children = isObject(value) ? Object.values(value) : listOr(value);
  return children.map((child) => findAnchor(child, name)).find(Boolean);
}
