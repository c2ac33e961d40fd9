import { cases } from "../../support/cases.js";
import { withProperty } from "../../support/lists.js";

export default cases({
  legal: { "inside a property": { plant: withProperty({ anyOf: [{ type: "string" }, { type: "number" }] }) } },
  fails: Object.fromEntries(
    ["anyOf", "oneOf", "allOf"].map((keyword) => [
      keyword,
      {
        plant: withProperty({ type: "string" }, { [keyword]: [{ required: ["value"] }] }),
        says: new RegExp(`"planted".*inputSchema\\.${keyword} is at the root.*Anthropic`),
      },
    ]),
  ),
});
