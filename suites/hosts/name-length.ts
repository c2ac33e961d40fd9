import { CAUSES, lossesTo } from "./support/causes.js";
import { measuredRule } from "./support/measured.js";

export default measuredRule({
  id: "hosts/name-length",
  title: "No tool is lost for the length of its name",
  fix: "Shorten the name. A host adds the name that the user gave the server, so leave room: 40 characters are safe.",
  lossesOf: lossesTo(CAUSES.nameLength),
});
