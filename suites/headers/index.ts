import type { Rule } from "../../harness/rule.js";
import anyCase from "./any-case.js";
import methodMatches from "./method-matches.js";
import methodRequired from "./method-required.js";
import nameDecoded from "./name-decoded.js";
import nameMatches from "./name-matches.js";
import nameRequired from "./name-required.js";
import validCharacters from "./valid-characters.js";
import versionMatches from "./version-matches.js";
import versionRequired from "./version-required.js";

const rules: Rule[] = [
  anyCase,
  methodMatches,
  methodRequired,
  nameDecoded,
  nameMatches,
  nameRequired,
  validCharacters,
  versionMatches,
  versionRequired,
];

export default rules;
