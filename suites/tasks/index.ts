import type { Rule } from "../../harness/api.js";
import cancel from "./cancel.js";
import cancelEnded from "./cancel-ended.js";
import created from "./created.js";
import extensionNegotiated from "./extension-negotiated.js";
import extensionShape from "./extension-shape.js";
import failureExplained from "./failure-explained.js";
import forbiddenRefused from "./forbidden-refused.js";
import invalidCursor from "./invalid-cursor.js";
import listed from "./listed.js";
import noRedundantMeta from "./no-redundant-meta.js";
import relatedTask from "./related-task.js";
import requiredRefused from "./required-refused.js";
import result from "./result.js";
import resultShape from "./result-shape.js";
import retrievable from "./retrievable.js";
import served from "./served.js";
import terminalFinal from "./terminal-final.js";
import timestamps from "./timestamps.js";
import undeclaredIgnored from "./undeclared-ignored.js";
import uniqueIds from "./unique-ids.js";
import unknownId from "./unknown-id.js";

const rules: Rule[] = [
  cancel,
  cancelEnded,
  created,
  extensionNegotiated,
  extensionShape,
  failureExplained,
  forbiddenRefused,
  invalidCursor,
  listed,
  noRedundantMeta,
  relatedTask,
  requiredRefused,
  result,
  resultShape,
  retrievable,
  served,
  terminalFinal,
  timestamps,
  undeclaredIgnored,
  uniqueIds,
  unknownId,
];

export default rules;
