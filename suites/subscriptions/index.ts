import type { Rule } from "../../harness/api.js";
import acknowledged from "./acknowledged.js";
import acknowledgedFirst from "./acknowledged-first.js";
import cancelsOnlyListen from "./cancels-only-listen.js";
import concurrent from "./concurrent.js";
import eventStream from "./event-stream.js";
import filterSubset from "./filter-subset.js";
import gracefulClosure from "./graceful-closure.js";
import listenServed from "./listen-served.js";
import noProgressOrLogs from "./no-progress-or-logs.js";
import onlyRequested from "./only-requested.js";
import stopsWhenCancelled from "./stops-when-cancelled.js";
import subscriptionId from "./subscription-id.js";

const rules: Rule[] = [
  acknowledged,
  acknowledgedFirst,
  cancelsOnlyListen,
  concurrent,
  eventStream,
  filterSubset,
  gracefulClosure,
  listenServed,
  noProgressOrLogs,
  onlyRequested,
  stopsWhenCancelled,
  subscriptionId,
];

export default rules;
