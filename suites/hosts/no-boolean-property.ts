import { CAUSES, lossesTo } from "./support/causes.js";
import { measuredRule } from "./support/measured.js";

export default measuredRule({
  id: "hosts/no-boolean-property",
  title: "No top-level property of a tool's schemas is true or false",
  fix: 'Write {} for true and {"not": {}} for false.',
  lossesOf: lossesTo(CAUSES.booleanProperty),
});
