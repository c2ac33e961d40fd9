import type { Rule } from "../../harness/api.js";
import acceptsAnyId from "./accepts-any-id.js";
import acceptsBatch from "./accepts-batch.js";
import acceptsMeta from "./accepts-meta.js";
import answersEveryTime from "./answers-every-time.js";
import callShape from "./call-shape.js";
import errorObject from "./error-object.js";
import notificationUnanswered from "./notification-unanswered.js";
import notificationWithoutId from "./notification-without-id.js";
import requestAnswered from "./request-answered.js";
import requestId from "./request-id.js";
import responseId from "./response-id.js";
import resultObject from "./result-object.js";
import resultOrError from "./result-or-error.js";
import sendsNoBatch from "./sends-no-batch.js";
import unknownMethod from "./unknown-method.js";
import unknownMethodCode from "./unknown-method-code.js";
import version from "./version.js";

const rules: Rule[] = [
  acceptsAnyId,
  acceptsBatch,
  acceptsMeta,
  answersEveryTime,
  callShape,
  errorObject,
  notificationUnanswered,
  notificationWithoutId,
  requestAnswered,
  requestId,
  responseId,
  resultObject,
  resultOrError,
  sendsNoBatch,
  unknownMethod,
  unknownMethodCode,
  version,
];

export default rules;
