import { allTraffic, monitor, narrowed, quote } from "../../harness/api.js";
import { ANY_HTTP, HTTP_COMPAT } from "./support/statuses.js";

export default monitor({
  id: "http/no-redirect",
  title: "The URL answers without a redirect",
  fix: "Serve the endpoint at the URL that you publish, with and without a trailing slash. Some clients follow no redirect, or lose the body or headers on the way.",
  needs: { transports: ANY_HTTP },
  uses: { allTraffic },
  clauses: HTTP_COMPAT,
  watch: ({ pass, fail }) => ({
    exchange(exchange) {
      const { request, redirects } = exchange;
      const target = redirects.at(-1);
      if (!target) return pass();
      fail(
        narrowed("", "a redirect"),
        `The path ${quote(request.url.pathname)} redirects to ${quote(target.pathname)}.`,
        exchange,
      );
    },
  }),
});
