import type { Rule } from "../../harness/rule.js";
import notFound from "./not-found.js";

const rules: Rule[] = [notFound];

export default rules;
