import type { Rule } from "../../harness/rule.js";
import definedCodes from "./defined-codes.js";
import legacyCodes from "./legacy-codes.js";
import reservedCodes from "./reserved-codes.js";

const rules: Rule[] = [definedCodes, legacyCodes, reservedCodes];

export default rules;
