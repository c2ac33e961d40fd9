import { editResult } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const completing = (type, completion) =>
  editResult("completion/complete", (result, { params }) =>
    params.ref.type === type ? { ...result, completion } : undefined,
  );

export default cases({
  legal: { "values alone": { plant: completing("ref/prompt", { values: [] }) } },
  fails: {
    "a bare list, for a prompt": { plant: completing("ref/prompt", ["a"]), says: /completion must be an object/ },
    "numbers, for a template": {
      plant: completing("ref/resource", { values: [1] }),
      says: /values\[0\] must be a string/,
    },
    "null for the values": { plant: completing("ref/prompt", { values: null }), says: /values must be an array/ },
    "null for the total": { plant: completing("ref/prompt", { values: [], total: null }), says: /total must be/ },
  },
});
