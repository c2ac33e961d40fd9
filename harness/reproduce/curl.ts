import type { Protocol } from "../../schemas/protocol.js";
import { eraOf } from "../../schemas/revisions.js";
import { headerPieces } from "../secrets/values.js";
import { HEADER, mirroredHeaders, versionIn } from "../transports/http/headers.js";
import type { Origin } from "../transports/http/origin.js";
import { methodOf, type Frame, type HttpRequest } from "../wire/frame.js";
import { EVENT_STREAM, JSON_TYPE, POST_HEADERS, withChanges } from "../wire/http.js";
import { isFrame, patienceOf, plainOpening, type Replay, type Sent } from "./replay.js";
import { variableFor, type Shell } from "./shell.js";

const SHOW_ALL = "-i";

function isSessionHeader(name: string): boolean {
  return name.toLowerCase() === HEADER.session.toLowerCase();
}

/** Writes one connection's requests as calls of curl. */
export class Curl {
  readonly #replay: Replay;
  readonly #origin: Origin;
  readonly #protocol: Protocol;
  readonly #shell: Shell;

  constructor(replay: Replay, origin: Origin, protocol: Protocol, shell: Shell) {
    this.#replay = replay;
    this.#origin = origin;
    this.#protocol = protocol;
    this.#shell = shell;
  }

  /** The opening runs unseen, and leaves its session header in a variable. */
  streamable(): string {
    const { faults } = this.#replay;
    const inSession = faults.some((sent) => this.#hasSession(sent));
    const sent = this.#replay.opening;
    const opening = inSession && methodOf(sent[0]) !== "initialize" ? plainOpening(this.#protocol) : sent;
    const quiet = opening.flatMap((frame) => {
      if (!inSession || methodOf(frame) !== "initialize")
        return faults.includes(frame) ? [] : this.#call(frame, "-o /dev/null", inSession);
      const head = this.#call(frame, "-D - -o /dev/null", false);
      return `session=$(${head} | tr -d '\\r' | grep -i '^mcp-session-id:')`;
    });
    const inBackground = faults.slice(0, -1).filter((item) => this.#staysOpen(item));
    const shown = faults.map(
      (item) => this.#call(item, SHOW_ALL, this.#hasSession(item)) + (inBackground.includes(item) ? " & sleep 1" : ""),
    );
    return [...quiet, ...shown, ...(inBackground.length > 0 ? ["wait"] : [])].join("; ");
  }

  /** Prints the stream, and posts to the place that its first event names, if that is on the same origin. */
  sse(): string {
    const { opening, faults } = this.#replay;
    const posts = [...new Set([...opening, ...faults])].filter((sent) => this.#requestOf(sent).method === "POST");
    if (posts.length === 0 || posts.some((sent) => this.#requestOf(sent).anonymous))
      return faults.map((sent) => this.#call(sent, SHOW_ALL, false)).join("; ");
    const { url } = this.#origin;
    const word = (text: string): string => this.#shell.word(text);
    const stream = this.#curl({ method: "GET", url, headers: { Accept: EVENT_STREAM } }, SHOW_ALL, false);
    const calls = posts.map((sent) => {
      const request = isFrame(sent) && !sent.http ? { headers: { "Content-Type": JSON_TYPE } } : {};
      return this.#curl({ ...this.#requestOf(sent), ...request }, SHOW_ALL, false, '"$to"');
    });
    const base = url.origin + url.pathname;
    const steps = [
      String.raw`while IFS= read -r line; do printf '%s\n' "$line"; case $line in data:*) break;; esac; done`,
      String.raw`to=$(printf %s "$line" | cut -c 6- | tr -d ' \r')`,
      `to=\${to#${word(url.origin)}}`,
      `case $to in /*) to=${word(url.origin)}$to;; [?]*) to=${word(base)}$to;; *) to=${word(base.replace(/[^/]*$/, ""))}$to;; esac`,
      ...calls,
      "cat",
    ];
    return `${stream} | { ${steps.join("; ")}; }`;
  }

  /** A modern request has no session, so any id on it was made up and stays as it is. */
  #hasSession(sent: Sent): boolean {
    const { headers } = this.#requestOf(sent);
    const endsHandshake = isFrame(sent) && !sent.place && methodOf(sent) === "notifications/initialized";
    const modern = eraOf(this.#protocol.revision) === "modern" && methodOf(this.#replay.opening[0]) !== "initialize";
    return !modern && (endsHandshake || Object.keys(headers).some(isSessionHeader));
  }

  #staysOpen(sent: Sent): boolean {
    if (isFrame(sent)) return methodOf(sent) === "subscriptions/listen" || sent.place?.cancellation !== undefined;
    return sent.request.method === "GET" && sent.mediaType === EVENT_STREAM;
  }

  #requestOf(sent: Sent): HttpRequest {
    return isFrame(sent) ? (sent.http?.request ?? this.#usualPost(sent)) : sent.request;
  }

  #usualPost({ text, value }: Frame): HttpRequest {
    const modern = versionIn(value);
    const version = mirroredHeaders(value)[HEADER.method] === "initialize" ? undefined : this.#protocol.revision;
    const headers = withChanges(POST_HEADERS, {
      [HEADER.version]: modern ?? version,
      ...(modern && mirroredHeaders(value)),
    });
    return { method: "POST", url: this.#origin.url, headers, body: text };
  }

  #call(sent: Sent, output: string, inSession: boolean): string {
    const hops = (isFrame(sent) ? sent.http : sent)?.redirects.length;
    const follow = hops ? ` -L --post301 --post302 --max-redirs ${hops}` : "";
    return this.#curl(this.#requestOf(sent), output + follow, inSession);
  }

  #curl(request: HttpRequest, options: string, inSession: boolean, address = this.#address(request)): string {
    const { method, body, anonymous } = request;
    const headers = Object.entries(withChanges(anonymous ? {} : this.#origin.userHeaders, request.headers));
    // A name with a bare colon takes away the header that curl would add, and one with a semicolon sends it empty.
    const added = body === undefined ? ["Accept"] : ["Accept", "Content-Type"];
    const lines = [
      ...headers
        .filter(([name]) => !inSession || !isSessionHeader(name))
        .map(([name, value]) => {
          if (value === "") return `${name};`;
          return this.#origin.userHeaders[name] === value
            ? [`${name}: `, ...headerPieces(name, value)]
            : `${name}: ${value}`;
        }),
      ...added
        .filter((name) => !headers.some(([own]) => own.toLowerCase() === name.toLowerCase()))
        .map((name) => `${name}:`),
    ];
    return [
      `curl -sSNg ${options} --max-time ${patienceOf(this.#replay) + 2}`,
      ...(method === (body === undefined ? "GET" : "POST") ? [] : [`-X ${method}`]),
      address,
      // Node writes the head in the encoding of the body that goes with it.
      ...lines.map((line) => `-H ${this.#shell.word(line, body ? "utf8" : "latin1")}`),
      ...(inSession ? ['-H "$session"'] : []),
      ...(body === undefined ? [] : [`--data-raw ${this.#shell.word(body)}`]),
    ].join(" ");
  }

  /** Any value in the user's query may be a credential, so each is a variable named after its key. */
  #address({ url, anonymous }: HttpRequest): string {
    const path = url.origin + url.pathname;
    if (url.search === "" || url.search !== this.#origin.url.search) return this.#shell.word(path + url.search);
    if (anonymous) return this.#shell.word(path);
    const pairs = url.search
      .slice(1)
      .split("&")
      .map((pair, index) => {
        const key = /^[\w.-]+(?==[^=])/.exec(pair)?.[0];
        return `${key ? `${key}=` : ""}$URL_${variableFor(key ?? `part${index + 1}`).toUpperCase()}`;
      });
    return `${this.#shell.word(path)}"?${pairs.join("&")}"`;
  }
}
