import type { Rule } from "../../harness/api.js";
import callShape from "./call-shape.js";
import headerName from "./header-name.js";
import headerNotSecret from "./header-not-secret.js";
import headerReachable from "./header-reachable.js";
import headerType from "./header-type.js";
import headerUnique from "./header-unique.js";
import inputSchemaValid from "./input-schema-valid.js";
import listOrder from "./list-order.js";
import listServed from "./list-served.js";
import listShape from "./list-shape.js";
import listStateless from "./list-stateless.js";
import nameFormat from "./name-format.js";
import nameRequired from "./name-required.js";
import nameUnique from "./name-unique.js";
import outputSchemaValid from "./output-schema-valid.js";
import patternValid from "./pattern-valid.js";
import propertySchemaObject from "./property-schema-object.js";
import refResolves from "./ref-resolves.js";
import unknownTool from "./unknown-tool.js";
import listChanged from "./list-changed.js";
import callStateless from "./call-stateless.js";

const rules: Rule[] = [
  callShape,
  headerName,
  headerNotSecret,
  headerReachable,
  headerType,
  headerUnique,
  inputSchemaValid,
  listOrder,
  listServed,
  listShape,
  listStateless,
  nameFormat,
  nameRequired,
  nameUnique,
  outputSchemaValid,
  patternValid,
  propertySchemaObject,
  refResolves,
  unknownTool,
  listChanged,
  callStateless,
];

export default rules;
