import type { Agent } from "node:http";
import { HttpProxyAgent } from "http-proxy-agent";
import { HttpsProxyAgent } from "https-proxy-agent";

/** A file of its own, so that the libraries load only when a proxy applies. */
export function proxyAgent(proxy: URL, tunnels: boolean, options: { keepAlive: boolean; signal: AbortSignal }): Agent {
  return tunnels ? new HttpsProxyAgent(proxy, options) : new HttpProxyAgent(proxy, options);
}
