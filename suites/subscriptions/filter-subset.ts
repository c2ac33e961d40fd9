import { dig, listOr, monitor, quote } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { watchSubscriptions } from "./support/listen-watch.js";
import { ACKNOWLEDGED, CHANGES, NO_SUBSCRIPTION, subscriptions } from "../traffic/subscriptions.js";

/** A server may parse a URI and write it out again. */
function normalised(uri: unknown): unknown {
  return typeof uri === "string" && URL.canParse(uri) ? new URL(uri).href : uri;
}

export default monitor({
  id: "subscriptions/filter-subset",
  title: "The acknowledged filter holds only what was requested",
  fix: "Build the acknowledged filter from the request: keep what the server supports, and add nothing.",
  uses: { subscriptions },
  // The schema describes the subset in a comment, with no key word.
  clauses: [{ ...MODERN, level: "SHOULD", at: "schema#subscriptionsacknowledgednotificationparams", basis: "schema" }],
  idle: NO_SUBSCRIPTION,
  watch: ({ pass, fail }) =>
    watchSubscriptions((message, owner) => {
      if (message.kind !== "notification" || message.method !== ACKNOWLEDGED || !owner) return;
      pass();
      for (const { field } of CHANGES) {
        const [asked, granted] = [owner.request, message].map(({ params }) => dig(params, "notifications", field));
        const uris = new Set(listOr(asked).map(normalised));
        const added =
          granted === true && asked !== true ? true : listOr(granted).find((uri) => !uris.has(normalised(uri)));
        if (added === undefined) continue;
        fail(
          field,
          `The acknowledgement has ${quote(added)} in ${field}, which the request did not ask for.`,
          owner.request,
          message,
        );
      }
    }),
});
