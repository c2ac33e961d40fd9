import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { deferred, settlesWithin } from "../basics/time.js";
import { Broken } from "./steps.js";

const WAITING_ROOM = "/mcp-conformance-is-running";
const PLAIN = { "Content-Type": "text/plain", "Referrer-Policy": "no-referrer", Connection: "close" };
const PAGES = {
  signedIn: "Signed in. Leave this tab open while mcp-conformance runs: one check asks the issuer for a second code.",
  done: "The result is in the terminal. You can close this tab.",
};

/** The loopback address to which a browser brings the authorization response. */
export class Callback {
  readonly url: URL;
  readonly #server: Server;
  #arrival: ((url: URL) => void) | undefined;
  /** The unanswered request of a browser that waits to be sent on. Absent if it was no browser that signed in. */
  #parked: ReturnType<typeof deferred<ServerResponse>> | undefined;

  private constructor(url: URL, server: Server) {
    this.url = url;
    this.#server = server.on("request", (request, response) => this.#answer(request, response));
  }

  /** A URL without a port gets a free one. */
  static async listen(wanted: URL): Promise<Callback> {
    const server = createServer().listen(Number(wanted.port), wanted.hostname === "[::1]" ? "::1" : "127.0.0.1");
    await once(server, "listening").catch(({ code }: NodeJS.ErrnoException) => {
      const fix = "Free that port, or give another registered redirect with --redirect-uri.";
      throw new Broken(`The checker cannot listen on ${wanted.host} for the redirect (${code}).`, fix);
    });
    const url = new URL(wanted);
    url.port = String((server.address() as AddressInfo).port);
    return new Callback(url, server);
  }

  next(): Promise<URL> {
    const { promise, resolve } = deferred<URL>();
    this.#arrival = resolve;
    return promise;
  }

  /** Sends the browser that signed in to this URL. False if its tab is gone. */
  async sendOn(url: URL, patienceMs: number): Promise<boolean> {
    const parked = this.#parked?.promise;
    const response = parked && (await settlesWithin(parked, patienceMs)) && (await parked);
    if (!response || response.destroyed || response.headersSent) return false;
    response.writeHead(303, { ...PLAIN, Location: url.href }).end();
    return true;
  }

  close(): void {
    void this.#parked?.promise.then(
      (response) => response.headersSent || response.writeHead(200, PLAIN).end(PAGES.done),
    );
    this.#server.close();
    setImmediate(() => this.#server.closeAllConnections());
  }

  #answer({ url: path = "", headers }: IncomingMessage, response: ServerResponse): void {
    if (path === WAITING_ROOM && this.#parked) return this.#parked.resolve(response);
    const [url, arrival] = [URL.canParse(path, this.url.href) && new URL(path, this.url), this.#arrival];
    if (!url || url.pathname !== this.url.pathname || !url.search || !arrival)
      return void response.writeHead(404, PLAIN).end(PAGES.done);
    this.#arrival = undefined;
    const stays = !this.#parked && url.searchParams.has("code") && headers["sec-fetch-mode"] === "navigate";
    if (stays) this.#parked = deferred();
    response.writeHead(200, { ...PLAIN, ...(stays && { Refresh: `0; url=${WAITING_ROOM}` }) });
    response.end(stays ? PAGES.signedIn : PAGES.done);
    arrival(url);
  }
}
