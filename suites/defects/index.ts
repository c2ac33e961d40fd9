import type { Rule } from "../../harness/api.js";
import crash from "./crash.js";
import era from "./era.js";
import exception from "./exception.js";
import expectation from "./expectation.js";

const rules: Rule[] = [crash, era, exception, expectation];

export default rules;
