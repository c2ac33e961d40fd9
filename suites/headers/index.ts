import type { Rule } from "../../harness/api.js";
import anyCase from "./any-case.js";
import methodMatches from "./method-matches.js";
import methodRequired from "./method-required.js";
import nameDecoded from "./name-decoded.js";
import nameMatches from "./name-matches.js";
import nameRequired from "./name-required.js";
import paramCharacters from "./param-characters.js";
import paramDecoded from "./param-decoded.js";
import paramMatches from "./param-matches.js";
import paramNotExpected from "./param-not-expected.js";
import paramNumeric from "./param-numeric.js";
import paramRequired from "./param-required.js";
import validCharacters from "./valid-characters.js";
import versionMatches from "./version-matches.js";
import versionRequired from "./version-required.js";
import paddingIgnored from "./padding-ignored.js";

const rules: Rule[] = [
  anyCase,
  methodMatches,
  methodRequired,
  nameDecoded,
  nameMatches,
  nameRequired,
  paramCharacters,
  paramDecoded,
  paramMatches,
  paramNotExpected,
  paramNumeric,
  paramRequired,
  validCharacters,
  versionMatches,
  versionRequired,
  paddingIgnored,
];

export default rules;
