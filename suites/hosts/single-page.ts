import { CAUSES, lossesTo } from "./support/causes.js";
import { measuredRule } from "./support/measured.js";

export default measuredRule({
  id: "hosts/single-page",
  title: "No tool is on a page of the list that a host does not read",
  fix: "Return every tool in the first tools/list result, with no nextCursor.",
  lossesOf: lossesTo(CAUSES.pages),
});
