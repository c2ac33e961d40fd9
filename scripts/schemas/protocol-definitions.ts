import type { Shape } from "../../schemas/model/builders.js";
import { MODERN, REVISIONS, type Revision, type Span } from "../../schemas/revisions.js";
import { allowedValues, dereference, membersOf, type Definitions } from "./json-schema.js";
import { Projection } from "./project.js";
import { DISCRIMINATORS } from "./steer.js";

const projections = new Map(REVISIONS.map((revision) => [revision, new Projection(revision)]));

function tagsOf(union: Shape, projection: Projection): unknown[] {
  const { definitions } = projection;
  return membersOf(projection.schemaOf(union) ?? {}, definitions).flatMap((member) => {
    const { properties } = dereference(member, definitions);
    return DISCRIMINATORS.flatMap((key) => allowedValues(properties?.[key]) ?? []);
  });
}

/** The discriminator values that the union takes only in other revisions, and in which. */
function absentTags(union: Shape, current: Revision): Record<string, Span> {
  const spans = new Map<string, Span>();
  const present = new Set<string>();
  for (const [revision, projection] of projections) {
    for (const tag of tagsOf(union, projection).map(String)) {
      if (revision === current) present.add(tag);
      spans.set(tag, revision > current ? (spans.get(tag) ?? { since: revision }) : { until: revision });
    }
  }
  return Object.fromEntries([...spans].filter(([tag]) => !present.has(tag)));
}

/** The definitions that a revision's validators are compiled from. */
export function protocolDefinitions(revision: Revision): Definitions {
  const annotateUnion = (union: Shape) => ({ tagSpans: absentTags(union, revision) });
  const { definitions } = new Projection(revision, { keepAllNames: true, annotateUnion });
  // Parsed JSON is a JSONValue already, and descending into it could overflow the stack.
  return "JSONValue" in definitions ? { ...definitions, JSONValue: {} } : definitions;
}

/** An extension's shapes are the same under every revision. */
export function extensionDefinitions(model: Record<string, Shape>): Definitions {
  return new Projection(MODERN.since, { model: Object.values(model) }).definitions;
}
