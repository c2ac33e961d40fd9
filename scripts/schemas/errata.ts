import { MODERN, type Span } from "../../schemas/revisions.js";

/** A place where the model departs from the official JSON Schema on purpose. */
export interface Erratum {
  readonly name: string;
  readonly reason: string;
  readonly span: Span;
  readonly definition: string;
  /** The one `type` list in the official definition that is wrong, and what it should be. */
  readonly official: readonly string[];
  readonly corrected: readonly string[];
}

export const ERRATA: readonly Erratum[] = [
  {
    name: "json-value-primitives",
    reason: "schema.ts, which outranks the JSON file, lets a JSON value be null or a fraction",
    span: MODERN,
    definition: "JSONValue",
    official: ["string", "integer", "boolean"],
    corrected: ["string", "number", "boolean", "null"],
  },
  {
    name: "elicited-numbers",
    reason: "a form may ask for any number, and schema.ts lets the answer be a fraction",
    span: { since: "2025-06-18" },
    definition: "ElicitResult",
    official: ["string", "integer", "boolean"],
    corrected: ["string", "number", "boolean"],
  },
];
