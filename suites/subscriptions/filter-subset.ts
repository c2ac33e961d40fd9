import { monitor, quote } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { watchSubscriptions, wishesOf } from "./support/listen-watch.js";
import { CHANGES, grantedIn, NO_SUBSCRIPTION, subscriptions } from "../traffic/subscriptions.js";

/** A server may parse a URI and write it out again. */
function normalised(wish: unknown): unknown {
  return URL.canParse(String(wish)) ? new URL(String(wish)).href : wish;
}

export default monitor({
  id: "subscriptions/filter-subset",
  title: "The acknowledged filter holds only what was requested",
  fix: "Build the acknowledged filter from the request: keep what the server supports, and add nothing.",
  uses: { subscriptions },
  // The schema describes the subset in a comment, with no key word.
  clauses: [{ ...MODERN, level: "SHOULD", at: "schema#subscriptionsacknowledgednotificationparams", basis: "schema" }],
  idle: NO_SUBSCRIPTION,
  watch: ({ protocol, pass, fail }) =>
    watchSubscriptions((message, owner) => {
      const granted = grantedIn(protocol, message);
      if (!granted || !owner) return;
      pass();
      for (const { field } of CHANGES) {
        const asked = new Set(wishesOf(owner, field).map(normalised));
        const added = [granted[field] || []].flat().find((grant) => !asked.has(normalised(grant)));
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
