import { editResult } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const offering = (length) =>
  editResult(
    "completion/complete",
    (result) => void (result.completion = { values: Array.from({ length }, (_, index) => `v${index}`) }),
  );

export default cases({
  legal: { "exactly 100": { plant: offering(100) } },
  fails: { "101": { plant: offering(101), says: /gave 101 values/ } },
});
