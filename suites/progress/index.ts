import type { Rule } from "../../harness/api.js";
import increases from "./increases.js";
import knownToken from "./known-token.js";
import stops from "./stops.js";

const rules: Rule[] = [increases, knownToken, stops];

export default rules;
