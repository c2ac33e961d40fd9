import { CAUSES, lossesTo } from "./support/causes.js";
import { measuredRule } from "./support/measured.js";

export default measuredRule({
  id: "hosts/name-clash",
  title: "No two tools end up with one name in a host",
  fix: "Give each tool a name of its own, with only letters, digits, underscores and hyphens: hosts replace the rest.",
  lossesOf: lossesTo(CAUSES.nameClash),
});
