import type { Rule } from "../../harness/rule.js";
import requestAnswered from "./request-answered.js";

const rules: Rule[] = [requestAnswered];

export default rules;
