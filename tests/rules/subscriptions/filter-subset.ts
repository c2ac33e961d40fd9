import { editAcknowledgement } from "../../reference/listen-plants.js";
import { cases } from "../../support/cases.js";

export default cases({
  legal: {
    "nothing granted": { plant: editAcknowledgement((params) => (params.notifications = {})) },
    "false and empty for the rest": {
      plant: editAcknowledgement(
        (params) =>
          (params.notifications = { promptsListChanged: false, resourceSubscriptions: [], ...params.notifications }),
      ),
    },
  },
  fails: {
    "all that it supports": {
      plant: editAcknowledgement(({ notifications }) => (notifications.promptsListChanged = true)),
      says: /true in promptsListChanged/,
    },
    "another resource": {
      plant: editAcknowledgement(({ notifications }) => notifications.resourceSubscriptions?.push("file:///other")),
      says: /"file:\/\/\/other" in resourceSubscriptions/,
    },
  },
});
