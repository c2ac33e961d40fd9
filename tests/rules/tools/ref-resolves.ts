import { cases } from "../../support/cases.js";
import { withInput, withProperty } from "../../support/lists.js";

const refersTo = ($ref, keywords = {}) => withProperty({ $ref }, keywords);
const DRAFT_07 = "http://json-schema.org/draft-07/schema#";

export default cases({
  passes: { plant: refersTo("#/$defs/a", { $defs: { a: {} } }) },
  legal: {
    "every way to name a schema": {
      plant: withInput({
        $id: "https://example.com/root",
        $defs: {
          "a/b~ c%": true,
          named: { $anchor: "here" },
          inner: { $id: "inner", $defs: { own: {} }, items: { $ref: "#/$defs/own" } },
        },
        anyOf: ["#", "#/$defs/a~1b~0%20c%25", "#here", "#/anyOf/0", "inner#/$defs/own", "other.json#/x"].map(
          ($ref) => ({ $ref }),
        ),
      }),
    },
    "a draft-07 anchor": { plant: refersTo("#a", { $schema: DRAFT_07, definitions: { a: { $id: "#a" } } }) },
    "data and a property named $ref": {
      unjudged: "no tool schema has a local $ref",
      plant: withInput({
        properties: { $ref: { type: "string" } },
        examples: [{ $ref: "#/no" }],
        default: { $ref: "#/no" },
      }),
    },
  },
  fails: {
    "a missing definition": { plant: refersTo("#/$defs/Gone"), says: /value\.\$ref is "#\/\$defs\/Gone"/ },
    "a missing anchor": { plant: refersTo("#gone"), says: /"#gone"/ },
    "an inherited key": { plant: refersTo("#/__proto__"), says: /points at no schema/ },
    "a value that is no schema": { plant: refersTo("#/type"), says: /points at no schema/ },
    "by the root's own $id": { plant: refersTo("urn:example:a#/no", { $id: "urn:example:a" }), says: /urn:example/ },
    "the root's definition from inside another $id": {
      plant: withProperty({ $id: "inner", items: { $ref: "#/$defs/a" } }, { $schema: DRAFT_07, $defs: { a: {} } }),
      says: /items\.\$ref/,
    },
  },
});
