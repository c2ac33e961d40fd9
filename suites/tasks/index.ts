import type { Rule } from "../../harness/api.js";
import cancel from "./cancel.js";
import cancelEnded from "./cancel-ended.js";
import created from "./created.js";
import expired from "./expired.js";
import extensionNegotiated from "./extension-negotiated.js";
import extensionRequired from "./extension-required.js";
import extensionShape from "./extension-shape.js";
import failureExplained from "./failure-explained.js";
import forbiddenRefused from "./forbidden-refused.js";
import inputAccepted from "./input-accepted.js";
import inputIgnored from "./input-ignored.js";
import inputKeys from "./input-keys.js";
import invalidCursor from "./invalid-cursor.js";
import kept from "./kept.js";
import listed from "./listed.js";
import listenNegotiated from "./listen-negotiated.js";
import nameHeader from "./name-header.js";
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
import unguessableIds from "./unguessable-ids.js";
import uniqueIds from "./unique-ids.js";
import unknownId from "./unknown-id.js";
import unknownIdAck from "./unknown-id-ack.js";

const rules: Rule[] = [
  cancel,
  cancelEnded,
  created,
  expired,
  extensionNegotiated,
  extensionRequired,
  extensionShape,
  failureExplained,
  forbiddenRefused,
  inputAccepted,
  inputIgnored,
  inputKeys,
  invalidCursor,
  kept,
  listed,
  listenNegotiated,
  nameHeader,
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
  unguessableIds,
  uniqueIds,
  unknownId,
  unknownIdAck,
];

export default rules;
