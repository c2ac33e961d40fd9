import type { Rule } from "../../harness/api.js";
import arrayItems from "./array-items.js";
import nameCharacters from "./name-characters.js";
import nameLength from "./name-length.js";
import noBooleanProperty from "./no-boolean-property.js";
import noLookaround from "./no-lookaround.js";
import noRefOrTypeList from "./no-ref-or-type-list.js";
import noRootCombinator from "./no-root-combinator.js";
import outputDialect from "./output-dialect.js";
import parameterNames from "./parameter-names.js";
import rootProperties from "./root-properties.js";
import singlePage from "./single-page.js";

const rules: Rule[] = [
  arrayItems,
  nameCharacters,
  nameLength,
  noBooleanProperty,
  noLookaround,
  noRefOrTypeList,
  noRootCombinator,
  outputDialect,
  parameterNames,
  rootProperties,
  singlePage,
];

export default rules;
