import type { Rule } from "../../harness/api.js";
import concurrent from "./concurrent.js";
import contentBase64 from "./content-base64.js";
import finishes from "./finishes.js";
import invalidArguments from "./invalid-arguments.js";
import listedCallable from "./listed-callable.js";
import mimeType from "./mime-type.js";
import refusalVisible from "./refusal-visible.js";
import resourcesDeclared from "./resources-declared.js";
import structuredAsText from "./structured-as-text.js";
import structuredPresent from "./structured-present.js";
import structuredValid from "./structured-valid.js";

const rules: Rule[] = [
  concurrent,
  contentBase64,
  finishes,
  invalidArguments,
  listedCallable,
  mimeType,
  refusalVisible,
  resourcesDeclared,
  structuredAsText,
  structuredPresent,
  structuredValid,
];

export default rules;
