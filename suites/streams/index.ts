import type { Rule } from "../../harness/api.js";
import endsAfterResponse from "./ends-after-response.js";
import eventFraming from "./event-framing.js";
import eventType from "./event-type.js";
import messageData from "./message-data.js";
import noBroadcast from "./no-broadcast.js";
import noEarlyClose from "./no-early-close.js";
import noResponseOnGet from "./no-response-on-get.js";
import priming from "./priming.js";
import progressWithRequest from "./progress-with-request.js";
import relatedNotifications from "./related-notifications.js";
import replayOwnStream from "./replay-own-stream.js";
import responseIncluded from "./response-included.js";
import retryBeforeClose from "./retry-before-close.js";
import unbuffered from "./unbuffered.js";
import uniqueEventIds from "./unique-event-ids.js";
import utf8 from "./utf8.js";

const rules: Rule[] = [
  endsAfterResponse,
  eventFraming,
  eventType,
  messageData,
  noBroadcast,
  noEarlyClose,
  noResponseOnGet,
  priming,
  progressWithRequest,
  relatedNotifications,
  replayOwnStream,
  responseIncluded,
  retryBeforeClose,
  unbuffered,
  uniqueEventIds,
  utf8,
];

export default rules;
