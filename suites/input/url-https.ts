import { allTraffic, monitor, quote } from "../../harness/api.js";
import { watchUrls } from "../shared/asks.js";

const DEVELOPMENT_HOST = /^(?:[^.]*|[\d.]+|.*\.(?:localhost|local|test|internal))$/;

export default monitor({
  id: "input/url-https",
  title: "An elicitation's URL uses HTTPS outside development",
  fix: "Serve the page over HTTPS.",
  idle: "the server asked to open no URL",
  uses: { allTraffic },
  clauses: [{ since: "2025-11-25", level: "SHOULD", at: "client/elicitation#safe-url-handling" }],
  watch: (context) =>
    watchUrls(context, (url) => {
      if (!URL.canParse(url)) return false;
      const { protocol, hostname, origin } = new URL(url);
      return protocol === "http:" && !DEVELOPMENT_HOST.test(hostname) && `with a page on ${quote(origin)}`;
    }),
});
