import { configure } from "../../reference/index.js";
import { cases } from "../../support/cases.js";
import { withProperty } from "../../support/lists.js";

export default cases({
  legal: {
    "2020-12": {
      plant: configure(({ tools }) => (tools[1].outputSchema.$schema = "https://json-schema.org/draft/2020-12/schema")),
    },
    "a draft-07 input schema": { plant: withProperty({}, { $schema: "http://json-schema.org/draft-07/schema#" }) },
  },
  fails: {
    "draft-07": {
      plant: configure(({ tools }) => (tools[1].outputSchema.$schema = "http://json-schema.org/draft-07/schema#")),
      says: /"add" has .*draft-07.*outputSchema\.\$schema.*Claude Desktop/,
    },
    "2019-09": {
      plant: configure(({ tools }) => (tools[1].outputSchema.$schema = "https://json-schema.org/draft/2019-09/schema")),
      says: /2019-09/,
    },
  },
});
