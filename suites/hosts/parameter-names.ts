import { CAUSES, lossesTo } from "./support/causes.js";
import { measuredRule } from "./support/measured.js";

export default measuredRule({
  id: "hosts/parameter-names",
  title: "Parameter names have 1 to 64 letters, digits, underscores, hyphens or dots",
  fix: "Rename the parameter, such as ids for ids[] or filter for $filter, and map it back inside the tool.",
  lossesOf: lossesTo(CAUSES.parameterName),
});
