import type { Transport } from "../../../reports/report.js";
import type { JsonObject } from "../../../schemas/json.js";
import type { Era } from "../../../schemas/revisions.js";
import type { Plant } from "../../../tests/reference/index.js";

/** One thing that a server may do. It is tried on a server of its own, which also has a plain tool. */
export interface Feature {
  readonly id: string;
  /** Laid over the definition of a second tool. */
  readonly tool?: JsonObject;
  /** Arguments that the tool's input schema allows, and so should the one that the model gets. */
  readonly valid?: JsonObject;
  /** Arguments that it forbids. */
  readonly invalid?: JsonObject;
  /** A keyword that only annotates, so that no arguments can show whether it was kept. */
  readonly annotation?: string;
  readonly plants?: (era: Era) => Plant[];
  /** The one era in which it is tried, if not both. */
  readonly era?: Era;
  /** The default is stdio. */
  readonly transport?: Transport;
}

export const PLAIN_SCHEMA = { type: "object", properties: { p: { type: "string" } } };
