import { configure, editResult } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

export default cases({
  fails: {
    "uri in place of uriTemplate": {
      plant: configure(({ resourceTemplates }) => resourceTemplates.push({ name: "x", uri: "a://{b}" })),
      says: /uriTemplate is missing/,
    },
    "the wrong field for the list": {
      plant: editResult("resources/templates/list", ({ resourceTemplates, ...rest }) => ({
        ...rest,
        templates: resourceTemplates,
      })),
      says: /resourceTemplates is missing/,
    },
  },
});
