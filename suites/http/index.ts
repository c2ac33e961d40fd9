import type { Rule } from "../../harness/api.js";
import acceptsCharset from "./accepts-charset.js";
import batchAccepted from "./batch-accepted.js";
import contentType from "./content-type.js";
import getStream from "./get-stream.js";
import modernErrorStatus from "./modern-error-status.js";
import modernMetaStatus from "./modern-meta-status.js";
import modernMismatchError from "./modern-mismatch-error.js";
import modernNoResumption from "./modern-no-resumption.js";
import modernNoSession from "./modern-no-session.js";
import modernPostOnly from "./modern-post-only.js";
import modernUnknownMethod from "./modern-unknown-method.js";
import noRedirect from "./no-redirect.js";
import notificationAccepted from "./notification-accepted.js";
import originLocal from "./origin-local.js";
import originRemote from "./origin-remote.js";
import originStatus from "./origin-status.js";
import requestStatus from "./request-status.js";
import responseBody from "./response-body.js";
import secondClient from "./second-client.js";
import sessionEnded from "./session-ended.js";
import sessionIdAscii from "./session-id-ascii.js";
import sessionIdSecure from "./session-id-secure.js";
import sessionMissing from "./session-missing.js";
import versionHeader from "./version-header.js";
import versionHeaderAbsent from "./version-header-absent.js";
import bodyEnds from "./body-ends.js";
import modernRemovedMethods from "./modern-removed-methods.js";
import refusalId from "./refusal-id.js";

const rules: Rule[] = [
  acceptsCharset,
  batchAccepted,
  contentType,
  getStream,
  modernErrorStatus,
  modernMetaStatus,
  modernMismatchError,
  modernNoResumption,
  modernNoSession,
  modernPostOnly,
  modernUnknownMethod,
  noRedirect,
  notificationAccepted,
  originLocal,
  originRemote,
  originStatus,
  requestStatus,
  responseBody,
  secondClient,
  sessionEnded,
  sessionIdAscii,
  sessionIdSecure,
  sessionMissing,
  versionHeader,
  versionHeaderAbsent,
  bodyEnds,
  modernRemovedMethods,
  refusalId,
];

export default rules;
