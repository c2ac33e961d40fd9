import type { Rule } from "../../harness/api.js";
import arrayItems from "./array-items.js";
import connects from "./connects.js";
import nameClash from "./name-clash.js";
import nameLength from "./name-length.js";
import noBooleanProperty from "./no-boolean-property.js";
import noLookaround from "./no-lookaround.js";
import noRefOrTypeList from "./no-ref-or-type-list.js";
import noRootCombinator from "./no-root-combinator.js";
import outputDialect from "./output-dialect.js";
import parameterNames from "./parameter-names.js";
import singlePage from "./single-page.js";
import toolsOffered from "./tools-offered.js";

const rules: Rule[] = [
  arrayItems,
  connects,
  nameClash,
  nameLength,
  noBooleanProperty,
  noLookaround,
  noRefOrTypeList,
  noRootCombinator,
  outputDialect,
  parameterNames,
  singlePage,
  toolsOffered,
];

export default rules;
