import type { Rule } from "../../harness/api.js";
import contentBase64 from "./content-base64.js";
import invalidArguments from "./invalid-arguments.js";
import listedCallable from "./listed-callable.js";
import mimeType from "./mime-type.js";
import resourcesDeclared from "./resources-declared.js";
import structuredAsText from "./structured-as-text.js";
import structuredPresent from "./structured-present.js";
import structuredValid from "./structured-valid.js";

const rules: Rule[] = [
  contentBase64,
  invalidArguments,
  listedCallable,
  mimeType,
  resourcesDeclared,
  structuredAsText,
  structuredPresent,
  structuredValid,
];

export default rules;
