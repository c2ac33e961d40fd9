import { MODERN } from "../revisions.js";
import { arrayOf, boolean, define, object, partial, string } from "./builders.js";
import { RequestId } from "./common.js";
import { notification, request, response, result, serverInfo } from "./messages.js";

const SubscriptionFilter = define(
  "SubscriptionFilter",
  partial({
    toolsListChanged: boolean,
    promptsListChanged: boolean,
    resourcesListChanged: boolean,
    resourceSubscriptions: arrayOf(string),
  }),
);

export const SubscriptionsListenRequest = request("subscriptions/listen", { notifications: SubscriptionFilter });
export const SubscriptionsAcknowledgedNotification = notification("notifications/subscriptions/acknowledged", {
  notifications: SubscriptionFilter,
});

const closingMeta = define(
  "SubscriptionsListenResultMetaObject",
  object({ "io.modelcontextprotocol/subscriptionId": RequestId, ...serverInfo }),
);
export const SubscriptionsListenResult = result("SubscriptionsListenResult", { _meta: closingMeta }, MODERN);
export const SubscriptionsListenResultResponse = response(
  "SubscriptionsListenResultResponse",
  SubscriptionsListenResult,
);
