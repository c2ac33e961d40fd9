import { onHttp } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const addsSlash = onHttp((exchange, next) => {
  const { url } = exchange;
  if (url.pathname === "/mcp") return exchange.reply(307, "", { location: "/mcp/" });
  url.pathname = url.pathname.replace(/\/$/, "");
  return next();
});

export default cases({
  fails: { "to a trailing slash": { plant: addsSlash, says: /"\/mcp" redirects to "\/mcp\/"/ } },
});
