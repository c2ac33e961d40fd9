import { Type, type TSchema } from "@sinclair/typebox";
import type { Revision, Span } from "../revisions.js";

/** A TypeBox schema that may also say when it exists, how it changes and what it is called. */
export interface Shape extends TSchema {
  readonly span?: Span;
  readonly history?: { readonly first: Shape; readonly changes: Changes };
  readonly definition?: Definition;
}

export interface Definition {
  readonly name: string;
  readonly shape: Shape;
  /** Outside this span the shape is written in place, without its name. */
  readonly named: Span;
}

export type Fields = Record<string, Shape>;
type Changes = Partial<Record<Revision, Shape>>;

/** Outside its span, a definition, field or union member is left out, along with whatever is made only of it. */
export function during(span: Span, shape: Shape): Shape {
  return { ...shape, span: { ...shape.span, ...span } };
}

export function since(revision: Revision, shape: Shape): Shape {
  return during({ since: revision }, shape);
}

export function until(revision: Revision, shape: Shape): Shape {
  return during({ until: revision }, shape);
}

/** Each change replaces the shape from its revision on, including whether the field is optional. */
export function changing(first: Shape, changes: Changes): Shape {
  return Type.Unknown({ history: { first, changes } });
}

/** Names a shape and returns a reference to it. */
export function define(name: string, shape: Shape, span: Span = {}): Shape {
  return during(span, namedDuring({}, name, shape));
}

/** For a shape that is older than its name. */
export function namedDuring(named: Span, name: string, shape: Shape): Shape {
  return Type.Ref(name, { definition: { name, shape, named } });
}

export const string = Type.String();
export const number = Type.Number();
export const integer = Type.Integer();
export const boolean = Type.Boolean();
export const anything = Type.Unknown();
export const anyObject = Type.Object({});
export const uri = Type.String({ format: "uri" });
export const uriTemplate = Type.String({ format: "uri-template" });
export const base64 = Type.String({ format: "byte" });
export const fraction = Type.Number({ minimum: 0, maximum: 1 });

export const object = (fields: Fields): Shape => Type.Object(fields);
export const optional = (shape: Shape): Shape => Type.Optional(shape);
export const arrayOf = (item: Shape): Shape => Type.Array(item);
export const mapOf = (value: Shape): Shape => Type.Object({}, { additionalProperties: value });
export const union = (...members: Shape[]): Shape => Type.Union(members);
export const intersection = (...parts: Shape[]): Shape => Type.Unsafe({ allOf: parts });
export const literal = (value: string): Shape => Type.Literal(value);
export const choice = (...values: string[]): Shape => Type.String({ enum: values });

export function primitive(...types: ("string" | "number" | "integer" | "boolean" | "null")[]): Shape {
  return Type.Unsafe({ type: types });
}

/** An object whose fields are all optional. */
export function partial(fields: Fields): Shape {
  return object(Object.fromEntries(Object.entries(fields).map(([name, shape]) => [name, optional(shape)])));
}
