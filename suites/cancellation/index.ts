import type { Rule } from "../../harness/api.js";
import honoured from "./honoured.js";
import invalidIgnored from "./invalid-ignored.js";
import lateSurvived from "./late-survived.js";
import ownRequest from "./own-request.js";

const rules: Rule[] = [honoured, invalidIgnored, lateSurvived, ownRequest];

export default rules;
