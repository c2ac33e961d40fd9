import type { Rule } from "../../harness/api.js";
import applicationCodes from "./application-codes.js";
import conciseMessage from "./concise-message.js";
import definedCodes from "./defined-codes.js";
import legacyCodes from "./legacy-codes.js";
import reservedCodes from "./reserved-codes.js";

const rules: Rule[] = [applicationCodes, conciseMessage, definedCodes, legacyCodes, reservedCodes];

export default rules;
