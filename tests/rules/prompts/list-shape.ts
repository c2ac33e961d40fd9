import { editResult } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

export default cases({
  fails: {
    "arguments as an object": {
      plant: editResult("prompts/list", ({ prompts }) => void (prompts[0].arguments = { a: {} })),
      says: /arguments must be an array/,
    },
    "required as text": {
      plant: editResult("prompts/list", ({ prompts }) => void (prompts[0].arguments = [{ name: "a", required: "no" }])),
      says: /arguments\[0\]\.required must be/,
    },
    "no name": {
      plant: editResult("prompts/list", ({ prompts }) => void delete prompts[0].name),
      says: /name is missing/,
    },
  },
});
