import type { Rule } from "../../harness/api.js";
import implemented from "./implemented.js";
import initializeRefusal from "./initialize-refusal.js";
import resultShape from "./result-shape.js";
import supportedVersions from "./supported-versions.js";

const rules: Rule[] = [implemented, initializeRefusal, resultShape, supportedVersions];

export default rules;
