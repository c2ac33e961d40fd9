import { allTraffic, monitor, quote } from "../../harness/api.js";
import { isUrlMode, watchAsks } from "../shared/asks.js";

const DEVELOPMENT_HOST = /^(?:[^.]*|[\d.]+|.*\.(?:localhost|local|test|internal))$/;

export default monitor({
  id: "input/url-https",
  title: "An elicitation's URL uses HTTPS outside development",
  fix: "Serve the page over HTTPS.",
  idle: "the server asked to open no URL",
  uses: { allTraffic },
  clauses: [{ since: "2025-11-25", level: "SHOULD", at: "client/elicitation#safe-url-handling" }],
  watch: (context) =>
    watchAsks(
      context,
      "elicitation/create",
      ({ url }) => {
        const parsed = typeof url === "string" && URL.canParse(url) ? new URL(url) : undefined;
        return (
          parsed?.protocol === "http:" &&
          !DEVELOPMENT_HOST.test(parsed.hostname) &&
          `with a page on ${quote(parsed.origin)}`
        );
      },
      isUrlMode,
    ),
});
