import type { Rule } from "../../harness/api.js";
import blobBase64 from "./blob-base64.js";
import listServed from "./list-served.js";
import listShape from "./list-shape.js";
import listStateless from "./list-stateless.js";
import listedReadable from "./listed-readable.js";
import notFound from "./not-found.js";
import readServed from "./read-served.js";
import readShape from "./read-shape.js";
import subscribeResult from "./subscribe-result.js";
import subscribeServed from "./subscribe-served.js";
import templateValid from "./template-valid.js";
import templatesServed from "./templates-served.js";
import templatesShape from "./templates-shape.js";
import uriRequired from "./uri-required.js";
import uriValid from "./uri-valid.js";
import listChanged from "./list-changed.js";

const rules: Rule[] = [
  blobBase64,
  listServed,
  listShape,
  listStateless,
  listedReadable,
  notFound,
  readServed,
  readShape,
  subscribeResult,
  subscribeServed,
  templateValid,
  templatesServed,
  templatesShape,
  uriRequired,
  uriValid,
  listChanged,
];

export default rules;
