import { isObject, listOr, objectOr, type JsonObject } from "../../../schemas/json.js";
import type { Era } from "../../../schemas/revisions.js";
import { editMessage, type Plant } from "../../../tests/reference/index.js";
import { faultsOf, fieldFeatureId, FIELDS, type Field, type FieldFault, type Holder } from "../../fields.js";
import { PLAIN_SCHEMA, type Feature } from "./feature.js";

const OPENINGS = { legacy: "initialize", modern: "server/discover" };

/** Edits one part of the replies that a host needs, in one era only, so that a fallback to the other shows. */
export function editing(holder: Holder, era: Era, edit: (value: JsonObject) => unknown): Plant {
  return editMessage((reply, peer, request) => {
    if (peer.era !== era || !isObject(reply.result)) return;
    const opens = request?.method === OPENINGS[era];
    const lists = request?.method === "tools/list";
    if (holder === "reply" && (opens || lists)) edit(reply);
    if ((holder === "opening" && opens) || (holder === "list" && lists)) edit(reply.result);
    if (request?.method === `${holder}s/list`) edit(objectOr(listOr(reply.result[`${holder}s`]).at(-1)));
  });
}

function spoil(holder: JsonObject, { path, type }: Field, fault: FieldFault): void {
  const parent = path.slice(0, -1).reduce((at, key) => objectOr((at[key] ??= {})), holder);
  // The usual slips: a number for a string, an empty list for an empty object, and a string for the rest.
  const wrong = { string: 1, object: [], number: "1", boolean: "true", array: "p" }[type];
  parent[String(path.at(-1))] = { missing: undefined, null: null, mistyped: wrong }[fault];
}

export const FIELD_FEATURES: readonly Feature[] = FIELDS.flatMap((field) =>
  faultsOf(field).map((fault) => ({
    id: fieldFeatureId(field, fault),
    era: field.era,
    tool: field.path[0] === "outputSchema" ? { outputSchema: PLAIN_SCHEMA } : {},
    plants: (era) => [editing(field.holder, era, (holder) => spoil(holder, field, fault))],
  })),
);
