// The one door through which rules reach the harness.
export { cut, dig, isObject, listOr, objectOr, objectsIn, parseJson, quote, type JsonObject } from "./basics/json.js";
export { LIMITS } from "./basics/limits.js";
export { Recent } from "./basics/recent.js";
export { deferred, duration, settlesWithin } from "./basics/time.js";
export { Client } from "./client/client.js";
export {
  isUnrouted,
  LIST_KINDS,
  LISTS,
  readList,
  readPages,
  subjectOf,
  type Listing,
  type ListKind,
} from "./client/lists.js";
export { paramsIn, validIn, validItems, type ItemOf } from "./client/typed.js";
export { FLAW, type SignInRecord } from "./oauth/audit.js";
export type { Authorization } from "./oauth/authorization.js";
export { challengeParam, challengesIn } from "./oauth/challenge.js";
export { codeIn, faultsIn, type CodeOutcome } from "./oauth/code-outcome.js";
export { covers, isResourceMetadata, isServerMetadata, pathOf, showsOAuth, webUrl } from "./oauth/discovery.js";
export type { Gate, Gates } from "./oauth/gates.js";
export { describeAnswer, describeError } from "./oauth/steps.js";
export type { TokenCheck } from "./oauth/test-issuer.js";
export type { TokenCall } from "./oauth/token-endpoint.js";
export { CSP_LISTS, isCspSource } from "./render/csp.js";
export type { Rendering } from "./render/rendering.js";
export { extensionClause, type Clause } from "./rules/clause.js";
export { expectError, expectResult } from "./rules/expect.js";
export {
  monitor,
  probe,
  review,
  type Judge,
  type LateVerdict,
  type Listeners,
  type MonitorContext,
  type Probe,
  type ProbeContext,
  type ResultReply,
  type Rule,
} from "./rules/rule.js";
export { answered, NamedFailure, narrowed } from "./rules/subject.js";
export { allTraffic, traffic, trafficFor, type SendContext } from "./rules/traffic.js";
export type { Secret } from "./secrets/secret.js";
export { legacyRevision } from "./survey/handshake.js";
export { Survey } from "./survey/survey.js";
export type { FirstContact } from "./survey/contact.js";
export {
  allowsCalls,
  askedForInput,
  callRequest,
  callsAs,
  callTool,
  changesTools,
  HELD_UP_MS,
  isReadOnly,
  mayRepeat,
  retryParams,
  startsTask,
  succeeded,
  type CallOutcome,
  type PlannedCall,
} from "./tools/calls.js";
export type { Trial } from "./tools/trial.js";
export type { RawRequest } from "./transports/http/channel.js";
export {
  fitsHeader,
  HEADER,
  headerValue,
  isHeaderName,
  paramHeaders,
  versionIn,
  wrapInBase64,
} from "./transports/http/headers.js";
export { declares, narrowCapabilities } from "./wire/capabilities.js";
export { givesContent, isShapeField, withoutContent } from "./wire/content.js";
export {
  holdsResponse,
  methodOf,
  type Frame,
  type HeaderChanges,
  type HttpExchange,
  type StreamEvent,
} from "./wire/frame.js";
export {
  describeResponse,
  EVENT_STREAM,
  isLoopback,
  isRefusal,
  isSuccess,
  JSON_TYPE,
  lastEventIdOf,
  obstacleIn,
  wasServed,
} from "./wire/http.js";
export { describeReply, type Call, type Message, type Reply, type RpcError, type Stray } from "./wire/message.js";
export { dayBefore, ERROR, IMPOSSIBLE_VERSION, META, NO_SUCH_NAME } from "./wire/names.js";
export {
  Blocked,
  errorIn,
  Failure,
  keepUnanswered,
  Missed,
  obstacleOf,
  resultIn,
  Skip,
  Unanswered,
  type Answer,
  type Exhibit,
} from "./wire/outcomes.js";

export const loadVariations = () => import("./tools/variations.js");
