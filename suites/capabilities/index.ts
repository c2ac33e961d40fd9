import type { Rule } from "../../harness/api.js";
import clientDeclared from "./client-declared.js";
import extensionIds from "./extension-ids.js";
import methodInRevision from "./method-in-revision.js";
import noServerRequests from "./no-server-requests.js";
import notificationDeclared from "./notification-declared.js";
import promptsDeclared from "./prompts-declared.js";
import resourcesDeclared from "./resources-declared.js";
import samplingContext from "./sampling-context.js";
import toolsDeclared from "./tools-declared.js";
import unknownAccepted from "./unknown-accepted.js";

const rules: Rule[] = [
  clientDeclared,
  extensionIds,
  methodInRevision,
  noServerRequests,
  notificationDeclared,
  promptsDeclared,
  resourcesDeclared,
  samplingContext,
  toolsDeclared,
  unknownAccepted,
];

export default rules;
