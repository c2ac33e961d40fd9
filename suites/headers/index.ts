import type { Rule } from "../../harness/rule.js";

const rules: Rule[] = [];

export default rules;
