import type { Rule } from "../../harness/rule.js";
import revisionSpoken from "./revision-spoken.js";

const rules: Rule[] = [revisionSpoken];

export default rules;
