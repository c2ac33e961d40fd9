import { configure } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

export default cases({
  legal: { "names that differ in case": { plant: configure(({ prompts }) => prompts.push({ name: "Greet" })) } },
  fails: {
    "on one page": { plant: configure(({ prompts }) => prompts.unshift(prompts[0])), says: /"greet" is listed twice/ },
    "on two pages": {
      plant: configure(({ prompts }) => prompts.push({ name: "greet" })),
      says: /"greet" is listed twice/,
    },
    "two arguments": {
      plant: configure(({ prompts }) => prompts[2].arguments.push({ name: "style" })),
      says: /two arguments named "style"/,
    },
  },
});
