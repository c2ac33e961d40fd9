import type { Rule } from "../../harness/rule.js";
import declared from "./declared.js";
import maxValues from "./max-values.js";
import missingArgument from "./missing-argument.js";
import resultShape from "./result-shape.js";
import served from "./served.js";
import unknownPrompt from "./unknown-prompt.js";

const rules: Rule[] = [declared, maxValues, missingArgument, resultShape, served, unknownPrompt];

export default rules;
