import { once } from "node:events";
import { createServer } from "node:http";
import { referenceSite } from "../reference/index.js";

/** Each helper takes the test's context, since concurrent tests have no global one. */
export async function listen({ onTestFinished }, handler, server = createServer()) {
  await once(server.on("request", handler).listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/mcp`;
}

export async function serve({ onTestFinished }, plants = [], options = {}) {
  const site = await referenceSite([plants].flat(), options);
  onTestFinished(() => site.close());
  return site;
}

/** A URL on a port that was ours a moment ago. */
export async function vacantUrl() {
  const site = await referenceSite();
  await site.close();
  return site.url;
}
