import type { Rule } from "../../harness/rule.js";
import listServed from "./list-served.js";
import listShape from "./list-shape.js";

const rules: Rule[] = [listServed, listShape];

export default rules;
