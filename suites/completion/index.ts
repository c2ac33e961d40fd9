import type { Rule } from "../../harness/api.js";
import declared from "./declared.js";
import maxValues from "./max-values.js";
import missingArgument from "./missing-argument.js";
import resultShape from "./result-shape.js";
import served from "./served.js";
import unknownPrompt from "./unknown-prompt.js";
import unsupported from "./unsupported.js";

const rules: Rule[] = [declared, maxValues, missingArgument, resultShape, served, unknownPrompt, unsupported];

export default rules;
