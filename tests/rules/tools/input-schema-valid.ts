import { LEGACY, MODERN } from "../../../schemas/revisions.js";
import { cases } from "../../support/cases.js";
import { withInput, withProperty } from "../../support/lists.js";

const tuple = { type: "array", items: [{ type: "string" }] };
const DRAFT_04 = { $schema: "http://json-schema.org/draft-04/schema#" };
const DRAFT_07 = { $schema: "http://json-schema.org/draft-07/schema#" };

export default cases({
  legal: {
    "a declared draft-07 tuple": { plant: withProperty(tuple, DRAFT_07) },
    "an unknown dialect": { plant: withProperty({ type: "text" }, { $schema: "https://example.com/dialect" }) },
    "unknown keywords and formats": { plant: withProperty({ id: "x", nullable: true, format: "colour" }) },
  },
  fails: {
    "a misspelt type": { plant: withProperty({ type: "strng" }), says: /"planted".*properties\.value\.type/ },
    "required on the property": { plant: withProperty({ required: true }), says: /value\.required/ },
    "a draft-07 tuple without $schema": {
      plant: withProperty(tuple),
      under: { since: "2025-11-25" },
      says: /items.*2020-12/,
    },
    "a draft-04 bound without $schema": {
      plant: withProperty({ minimum: 0, exclusiveMinimum: true }),
      under: { since: "2025-11-25" },
      says: /exclusiveMinimum/,
    },
    "a boolean schema in draft-04": { plant: withProperty(true, DRAFT_04), says: /draft-04/ },
    "what the legacy list shape already rules out": {
      plant: withInput({ required: 5 }),
      under: MODERN,
      also: { "tools/list-shape": LEGACY },
      says: /inputSchema\.required/,
    },
  },
});
