import { KindGuard } from "@sinclair/typebox";
import type { Shape } from "../../schemas/model/builders.js";
import { MODEL } from "../../schemas/model/index.js";
import { revisionsIn, within, type Revision } from "../../schemas/revisions.js";
import type { Definitions, JsonSchema } from "./json-schema.js";

interface Options {
  /** In place of the protocol's own. */
  readonly model?: readonly Shape[];
  /** Keeps a name, such as `Error`, even in the revisions that write its shape in place. */
  readonly keepAllNames?: boolean;
  readonly annotateUnion?: (union: Shape) => JsonSchema;
}

export function documentLayout(revision: Revision): { dialect: string; container: "definitions" | "$defs" } {
  return within(revision, { until: "2025-06-18" })
    ? { dialect: "http://json-schema.org/draft-07/schema#", container: "definitions" }
    : { dialect: "https://json-schema.org/draft/2020-12/schema", container: "$defs" };
}

/** The model as one revision sees it, in plain JSON Schema. */
export class Projection {
  readonly definitions: Definitions = {};
  readonly #revision: Revision;
  readonly #options: Options;

  constructor(revision: Revision, options: Options = {}) {
    this.#revision = revision;
    this.#options = options;
    for (const shape of options.model ?? MODEL) this.schemaOf(shape);
  }

  /** Undefined for a shape that does not exist in the revision. */
  schemaOf(shape: Shape): JsonSchema | undefined {
    if (!within(this.#revision, shape.span ?? {})) return undefined;
    const current = this.#currentForm(shape);
    if (current !== shape) return this.schemaOf(current);
    if (KindGuard.IsRef(shape)) return this.#reference(shape.$ref, shape);
    if (KindGuard.IsUnion(shape)) return this.#union(shape, shape.anyOf);
    if (KindGuard.IsObject(shape)) return this.#object(shape.properties, shape.additionalProperties);

    const keywords: JsonSchema = Object.fromEntries(Object.entries(shape).filter(([key]) => key !== "span"));
    if (KindGuard.IsArray(shape)) {
      const items = this.schemaOf(shape.items);
      return items && { ...keywords, items };
    }
    if (keywords.allOf) return { allOf: this.#existing(keywords.allOf.filter(KindGuard.IsSchema)) };
    return keywords;
  }

  #currentForm(shape: Shape): Shape {
    if (!shape.history) return shape;
    const { first, changes } = shape.history;
    return revisionsIn({ until: this.#revision }).reduce((form, revision) => changes[revision] ?? form, first);
  }

  #existing(shapes: Shape[]): JsonSchema[] {
    return shapes.map((shape) => this.schemaOf(shape)).filter((schema) => schema !== undefined);
  }

  #reference(name: string, { definition }: Shape): JsonSchema | undefined {
    if (definition && !(name in this.definitions)) {
      const schema = this.schemaOf(definition.shape);
      const isNamed = this.#options.keepAllNames === true || within(this.#revision, definition.named);
      if (!schema || !isNamed) return schema;
      this.definitions[name] = schema;
    }
    return { $ref: `#/${documentLayout(this.#revision).container}/${name}` };
  }

  #union(union: Shape, members: Shape[]): JsonSchema | undefined {
    const anyOf = this.#existing(members);
    return anyOf.length > 1 ? { anyOf, ...this.#options.annotateUnion?.(union) } : anyOf[0];
  }

  #object(fields: Record<string, Shape>, values: unknown): JsonSchema {
    const properties: Record<string, JsonSchema> = {};
    const required: string[] = [];
    for (const [name, field] of Object.entries(fields)) {
      const schema = this.schemaOf(field);
      if (!schema) continue;
      properties[name] = schema;
      if (![field, this.#currentForm(field)].some(KindGuard.IsOptional)) required.push(name);
    }
    return {
      type: "object",
      ...(Object.keys(properties).length > 0 && { properties }),
      ...(required.length > 0 && { required }),
      ...(KindGuard.IsSchema(values) && { additionalProperties: this.schemaOf(values) }),
    };
  }
}

/** The contents of `schemas/<revision>/schema.json`. */
export function schemaDocument(revision: Revision): JsonSchema {
  const { dialect, container } = documentLayout(revision);
  const sorted = Object.entries(new Projection(revision).definitions).toSorted(([a], [b]) => (a < b ? -1 : 1));
  return { $schema: dialect, [container]: Object.fromEntries(sorted) };
}
