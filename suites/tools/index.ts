import type { Rule } from "../../harness/rule.js";
import listShape from "./list-shape.js";

const rules: Rule[] = [listShape];

export default rules;
