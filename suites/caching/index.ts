import type { Rule } from "../../harness/api.js";
import hints from "./hints.js";
import pageScope from "./page-scope.js";

const rules: Rule[] = [hints, pageScope];

export default rules;
