import type { Rule } from "../../harness/rule.js";
import knownToken from "./known-token.js";

const rules: Rule[] = [knownToken];

export default rules;
