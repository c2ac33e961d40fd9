import type { Rule } from "../../harness/api.js";
import declared from "./declared.js";
import invalidLevel from "./invalid-level.js";
import levelKept from "./level-kept.js";
import noCredentials from "./no-credentials.js";
import onlyWhenAsked from "./only-when-asked.js";
import setLevelResult from "./set-level-result.js";
import setLevelServed from "./set-level-served.js";

const rules: Rule[] = [declared, invalidLevel, levelKept, noCredentials, onlyWhenAsked, setLevelResult, setLevelServed];

export default rules;
