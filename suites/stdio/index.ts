import type { Rule } from "../../harness/rule.js";
import cleanStdout from "./clean-stdout.js";

const rules: Rule[] = [cleanStdout];

export default rules;
