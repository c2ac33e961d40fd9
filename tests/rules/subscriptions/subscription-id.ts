import { editResult, META } from "../../reference/index.js";
import { afterAcknowledging, editAcknowledgement, endsAtOnce, LISTEN } from "../../reference/listen-plants.js";
import { cases, MODERN_HTTP } from "../../support/cases.js";

const retag = (change) =>
  editAcknowledgement(({ _meta }) => (_meta[META.subscriptionId] = change(_meta[META.subscriptionId])));
const untagged = afterAcknowledging(
  (request, peer) =>
    request.params.notifications.toolsListChanged && peer.notify("notifications/tools/list_changed", {}, request),
);

export default cases({
  fails: {
    "none on the acknowledgement": {
      plant: editAcknowledgement((params) => delete params._meta),
      says: /acknowledged" has nothing/,
    },
    "always a string": { plant: retag(String), says: /has "\d+" as its/ },
    "always a number": { plant: retag(Number), says: /has \d+ as its/, settings: MODERN_HTTP },
    "an id of its own": { plant: retag(() => "sub-1"), says: /has "sub-1"/ },
    "none on a change": { plant: untagged, says: /list_changed" has nothing/ },
    "none on a change over HTTP": { plant: untagged, says: /list_changed" has nothing/, settings: MODERN_HTTP },
    "another on the result": {
      plant: [endsAtOnce, editResult(LISTEN, (result) => void (result._meta[META.subscriptionId] = "other"))],
      says: /closing result has "other"/,
    },
  },
});
