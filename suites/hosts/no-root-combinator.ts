import { measuredRule } from "./support/measured.js";

export default measuredRule({
  id: "hosts/no-root-combinator",
  title: "An input schema declares its parameters at its root, not inside anyOf, oneOf, allOf or $ref",
  fix: "Merge the branches into one properties object, describe the choice in words and check it in the tool; or move the keyword into a property.",
  lossesOf: ({ narrowed }) => narrowed.filter(({ cause }) => cause.startsWith("root ")),
});
