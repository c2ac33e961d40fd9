import { setMaxListeners } from "node:events";
import type { Agent, ClientRequest, IncomingMessage, RequestOptions } from "node:http";
import { isIP } from "node:net";
import { getProxyForUrl } from "proxy-from-env";
import { isLoopback } from "../../wire/http.js";

/** The code of a failure in which the proxy, and not the server, said no. */
export const PROXY_REFUSED = "ERR_PROXY_REFUSED";

/** A forward proxy that the environment names. */
export class ForwardProxy {
  /** Undefined if the variable holds no HTTP or HTTPS URL. */
  readonly url: URL | undefined;
  readonly #tunnels: boolean;
  readonly #closing = new AbortController();
  #agents: { kept: Agent; fresh: Agent } | undefined;

  /** No proxy can reach this machine's own loopback, so that is never sent to one. */
  static for(target: URL): ForwardProxy | undefined {
    if (isLoopback(target)) return undefined;
    // In NO_PROXY a domain stands for its subdomains too, as curl and Go read it.
    const labels = isIP(target.hostname) ? [target.hostname] : target.hostname.split(".");
    const port = target.port && `:${target.port}`;
    const proxies = labels.map((_, from) =>
      getProxyForUrl(`${target.protocol}//${labels.slice(from).join(".")}${port}`),
    );
    const [address = ""] = proxies;
    if (proxies.includes("")) return undefined;
    // They also take one without a scheme for plain HTTP, where the library adds the target's.
    const isAsWritten = Object.values(process.env).includes(address);
    return new ForwardProxy(isAsWritten ? address : address.replace(/^https:/, "http:"), target);
  }

  private constructor(address: string, target: URL) {
    this.url = /^https?:/i.test(address) && URL.canParse(address) ? new URL(address) : undefined;
    this.#tunnels = target.protocol === "https:";
    setMaxListeners(0, this.#closing.signal);
  }

  /** How a report names it. It has no credentials. */
  get label(): string {
    return `the proxy ${this.url ? `${this.url.host} ` : ""}of ${this.#tunnels ? "HTTPS_PROXY" : "HTTP_PROXY"}`;
  }

  /** Comes before the first request. */
  async load(): Promise<void> {
    const { url } = this;
    if (!url) throw refusal("the variable holds no http:// or https:// URL");
    const { proxyAgent } = await import("./proxy-agent.js");
    // The signal also ends a socket that still waits for its tunnel, which no agent knows of yet.
    const agent = (keepAlive: boolean): Agent =>
      proxyAgent(url, this.#tunnels, { keepAlive, signal: this.#closing.signal });
    this.#agents ??= { kept: agent(true), fresh: agent(false) };
  }

  /** The options that send a request for this path through it. The target never comes from a Host header. */
  route({ origin, protocol }: URL, path: string, keepsAlive: boolean): RequestOptions {
    return {
      protocol,
      path: this.#tunnels ? path : origin + path,
      agent: this.#agents?.[keepsAlive ? "kept" : "fresh"],
    };
  }

  /** The library would hand on the proxy's refusal as if it were the server's response. */
  guard(request: ClientRequest): void {
    const refuse = ({ statusCode }: Pick<IncomingMessage, "statusCode">): void =>
      void request.emit("error", refusal(`it answered HTTP ${statusCode}`));
    request.on("proxyConnect", (response: IncomingMessage) => response.statusCode === 200 || refuse(response));
    request.on("response", (response) => this.#tunnels || response.statusCode !== 407 || refuse(response));
  }

  destroy(): void {
    for (const agent of Object.values(this.#agents ?? {})) agent.destroy();
    this.#closing.abort();
  }
}

function refusal(message: string): Error {
  return Object.assign(new Error(message), { code: PROXY_REFUSED });
}
