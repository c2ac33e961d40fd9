import type { Diagnosis } from "../../../reports/report.js";
import { dig, quote } from "../../basics/json.js";
import { evidenceOf } from "../../wire/evidence.js";
import type { HttpExchange } from "../../wire/frame.js";
import { describeResponse, EVENT_STREAM, HOW_TO_GET_IN, isSuccess } from "../../wire/http.js";
import { Unanswered, type Answer } from "../../wire/outcomes.js";
import type { Site } from "./channel.js";
import { PROXY_REFUSED } from "./proxy.js";

type Explanation = Pick<Diagnosis, "cause" | "message" | "fix">;

/** Why no opening worked, where HTTP tells. An MCP server that refuses in JSON-RPC is left to the general account. */
export function diagnoseHttp(answer: Answer, site: Site): Diagnosis | undefined {
  const exchange = (answer instanceof Unanswered ? answer.exchange : undefined) ?? answer.request.frame.http;
  if (!exchange) return undefined;
  const explanation =
    explainRoute(exchange, site) ?? explainStatus(exchange, site) ?? explainSilence(exchange, answer, site);
  return explanation && { ...explanation, evidence: [exchange, exchange.fallback ?? []].flat().flatMap(evidenceOf) };
}

/** For a server that opened, and was gone when the run ended. */
export function diagnoseOutage(exchange: HttpExchange): Diagnosis {
  return {
    cause: "unreachable",
    message: `The server stopped serving during the run: the last request got ${describeResponse(exchange)}.`,
    fix: "See its log for a crash. With --server, the checker restarts it and finds the request that does the harm.",
    evidence: evidenceOf(exchange),
  };
}

/** Where the way to the server is the cause. */
export function explainRoute(exchange: HttpExchange, site: Site): Explanation | undefined {
  return explainProxy(exchange, site) ?? explainNetwork(exchange);
}

/** Behind a proxy, only TLS is between the checker and the server itself. */
function explainProxy(exchange: HttpExchange, { origin: { proxy } }: Site): Explanation | undefined {
  const { failure, status = 0, request } = exchange;
  const isOfTheProxy = failure
    ? status === 0 && explainNetwork(exchange)?.cause !== "tls"
    : status >= 502 && status <= 504;
  if (!proxy || !isOfTheProxy) return undefined;
  const why = failure?.code === PROXY_REFUSED ? failure.message : `the request got ${describeResponse(exchange)}`;
  return {
    cause: "unreachable",
    message: `${request.url.host} could not be reached through ${proxy.label}: ${why}.`,
    fix: `Check --url and that variable, with any user:password@ that the proxy wants. To go around it, add ${request.url.hostname} to NO_PROXY.`,
  };
}

function explainNetwork({ failure, request: { url }, status }: HttpExchange): Explanation | undefined {
  if (!failure || status !== undefined) return undefined;
  const { code, message } = failure;
  const unreachable = (problem: string, fix: string): Explanation => ({
    cause: "unreachable",
    message: `${problem} (${code}).`,
    fix,
  });
  if (code === "ECONNREFUSED") {
    return unreachable(
      `The connection to ${url.host} was refused: nothing listens there`,
      "Start the server or add --server to launch it, and check the port.",
    );
  }
  if (code === "ENOTFOUND" || code === "EAI_AGAIN")
    return unreachable(`The host name ${url.hostname} does not resolve`, "Check the spelling of --url.");
  if (code === "EPROTO" || code.startsWith("ERR_SSL")) {
    return {
      cause: "tls",
      message: `The TLS handshake with ${url.host} failed (${code}).`,
      fix: "If the server speaks plain HTTP, use http:// in --url.",
    };
  }
  if (/CERT|TLS|SELF_SIGNED|UNABLE_TO|INVALID_CA/.test(code)) {
    return {
      cause: "tls",
      message: `The TLS certificate of ${url.host} was not accepted: ${message} (${code}).`,
      fix: "For a private CA, set NODE_EXTRA_CA_CERTS to its PEM file. Otherwise renew the certificate, or use the host name that it is for.",
    };
  }
  if (code === "ECONNRESET" || code.startsWith("HPE_")) {
    return unreachable(
      `${url.host} took the connection but gave no HTTP response`,
      "Check the port, and whether the server wants https:// or http://.",
    );
  }
  return unreachable(`${url.host} could not be reached`, "Check --url and the network.");
}

function explainStatus(post: HttpExchange, { origin, known }: Site): Explanation | undefined {
  // A server on the older transport may guard only its GET.
  const exchange = post.fallback?.status === 401 ? post.fallback : post;
  const { status = 0, request, headers, mediaType } = exchange;
  const got = describeResponse(exchange);
  if (status === 401 || status === 403) {
    const given = origin.hasCredentials;
    return {
      cause: "locked-out",
      message: `The server ${given ? "refused the credentials" : "wants credentials"} (HTTP ${status}), so only what shows from outside was judged.`,
      fix: given
        ? "Check the value given with --header, and that the token is current. --oauth gets a new one."
        : HOW_TO_GET_IN,
    };
  }
  if (status === 429) {
    return {
      cause: "unreachable",
      message: "The server limits the rate of requests (HTTP 429), and took no opening.",
      fix: "Try again later, with --jobs 1, or lift the limit for this client.",
    };
  }
  if (status >= 300 && status < 400) {
    const where = headers.location === undefined ? "" : ` to ${quote(headers.location, 200)}`;
    return {
      cause: "redirected",
      message: `The URL redirects${where} (HTTP ${status}), which was not followed: only redirects that keep the origin and the method are.`,
      fix: "If that is the MCP endpoint, give it as --url. If it is a login page, add credentials with --header.",
    };
  }
  if (known === "http+sse") return explainEndpoint(exchange, origin);
  if (post.fallback?.mediaType === EVENT_STREAM && isSuccess(post.fallback) && post.frames.length === 0) {
    return {
      cause: "not-mcp",
      message: `A POST got ${got}, and a GET opened an event stream that sent no endpoint event.`,
      fix: "On the HTTP+SSE transport, begin the stream with an `endpoint` event that names where to POST, and flush it.",
    };
  }
  if (status === 404 || status === 405) {
    return {
      cause: "wrong-path",
      message: `There is no MCP endpoint at the path ${request.url.pathname}: a POST got ${got}, and a GET opened no event stream.`,
      fix: "Check the path in --url. Most servers use /mcp, and older ones /sse.",
    };
  }
  if (
    exchange.frames.some(({ value }) => dig([value].flat()[0], "jsonrpc") !== undefined) ||
    mediaType === EVENT_STREAM ||
    !exchange.end ||
    status === 0
  )
    return undefined;
  if (status >= 500) {
    return {
      cause: "refused",
      message: `The server failed on initialize, with ${got}.`,
      fix: "See the server's log, or that of the proxy in front of it.",
    };
  }
  const isPage = mediaType === "text/html" || /^\s*<(?:!doctype|html)/i.test(exchange.text);
  return {
    cause: "not-mcp",
    message: `The URL answers initialize with ${isPage ? `an HTML page (HTTP ${status})` : got}, not with JSON-RPC.`,
    fix: "Check that --url is the MCP endpoint itself (often /mcp), and not a site, a login page or another API.",
  };
}

function explainEndpoint(exchange: HttpExchange, origin: Site["origin"]): Explanation | undefined {
  const named = exchange.events.find(({ type }) => type === "endpoint");
  if (named && !origin.resolve(named.data.trim())) {
    return {
      cause: "wrong-path",
      message: `The endpoint event names ${quote(named.data, 200)}, which is not on the origin of --url, so nothing was sent there.`,
      fix: "Name a path, or a URL with the scheme, host and port that the client connected to. Clients refuse any other.",
    };
  }
  if (isSuccess(exchange)) return undefined;
  return {
    cause: "wrong-path",
    message: `The endpoint event names ${exchange.request.url.pathname}, but a POST there got ${describeResponse(exchange)}, so no client can connect.`,
    fix: "Name the path that is really routed, with any prefix that the application is mounted under.",
  };
}

function explainSilence(exchange: HttpExchange, answer: Answer, { known }: Site): Explanation | undefined {
  if (!(answer instanceof Unanswered)) return undefined;
  const silent = (message: string, fix: string): Explanation => ({ cause: "silent", message, fix });
  if (exchange.status === undefined) {
    return silent(
      `The server took the request but ${answer.what}.`,
      "Check that the handler ends its response. If it is only slow, raise --startup-timeout.",
    );
  }
  if (known === "http+sse") {
    return silent(
      `The server accepted initialize, but its event stream carried no response: it ${answer.what}.`,
      "Send each response as a `message` event on the client's stream, and flush it.",
    );
  }
  const state =
    answer.kind === "silence"
      ? `never ends, and carried no response: the server ${answer.what}`
      : "ended without a response";
  return silent(
    `The stream that answers initialize ${state}.`,
    "Write the response as a `message` event, end it with a blank line and flush it. A proxy may be buffering the stream.",
  );
}
