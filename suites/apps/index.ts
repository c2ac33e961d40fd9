import type { Rule } from "../../harness/api.js";
import cspOrigins from "./csp-origins.js";
import doctype from "./doctype.js";
import html from "./html.js";
import metaRead from "./meta-read.js";
import mimeType from "./mime-type.js";
import mimeTypeExact from "./mime-type-exact.js";
import resultContent from "./result-content.js";
import textFallback from "./text-fallback.js";
import toolMeta from "./tool-meta.js";
import uriScheme from "./uri-scheme.js";
import viewConnects from "./view-connects.js";
import viewCsp from "./view-csp.js";
import viewDisplayMode from "./view-display-mode.js";
import viewErrors from "./view-errors.js";
import viewExists from "./view-exists.js";
import viewInitialize from "./view-initialize.js";
import viewInitialized from "./view-initialized.js";
import viewMeta from "./view-meta.js";

const rules: Rule[] = [
  cspOrigins,
  doctype,
  html,
  metaRead,
  mimeType,
  mimeTypeExact,
  resultContent,
  textFallback,
  toolMeta,
  uriScheme,
  viewConnects,
  viewCsp,
  viewDisplayMode,
  viewErrors,
  viewExists,
  viewInitialize,
  viewInitialized,
  viewMeta,
];

export default rules;
