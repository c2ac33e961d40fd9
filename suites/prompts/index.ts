import type { Rule } from "../../harness/api.js";
import contentBase64 from "./content-base64.js";
import getServed from "./get-served.js";
import getShape from "./get-shape.js";
import listServed from "./list-served.js";
import listShape from "./list-shape.js";
import listStateless from "./list-stateless.js";
import mediaMimeType from "./media-mime-type.js";
import missingArgument from "./missing-argument.js";
import resourceMimeType from "./resource-mime-type.js";
import uniqueNames from "./unique-names.js";
import unknownName from "./unknown-name.js";
import listChanged from "./list-changed.js";

const rules: Rule[] = [
  contentBase64,
  getServed,
  getShape,
  listServed,
  listShape,
  listStateless,
  mediaMimeType,
  missingArgument,
  resourceMimeType,
  uniqueNames,
  unknownName,
  listChanged,
];

export default rules;
