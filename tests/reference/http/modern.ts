import { INVALID_PARAMS, INVALID_REQUEST, isObject, META, METHOD_NOT_FOUND, UNSUPPORTED_VERSION } from "../jsonrpc.js";
import { spoken } from "../lifecycle.js";
import { Peer } from "../peer.js";
import type { Exchange } from "./exchange.js";
import { httpSink, isResponse } from "./legacy.js";
import { markedArguments, mirrors } from "./params.js";

const HEADER_MISMATCH = -32020;
const MISSING_CAPABILITY = -32021;
const NAMED_BY: Record<string, string> = {
  "tools/call": "name",
  "prompts/get": "name",
  "resources/read": "uri",
  "tasks/get": "taskId",
};

/** Streamable HTTP in 2026-07-28, where every request has a peer of its own. */
export async function handleModern(exchange: Exchange, exit: () => void): Promise<void> {
  const { server, json } = exchange;
  if (exchange.method !== "POST") return exchange.reply(405, "", { allow: "POST" });
  if (!isObject(json) || typeof json.method !== "string") return exchange.refuse(400, INVALID_REQUEST, "Not a call");
  if (!("id" in json)) return exchange.reply(202);
  const mismatch = mismatchIn(exchange) ?? paramMismatchIn(exchange);
  if (mismatch) {
    return exchange.refuse(
      400,
      HEADER_MISMATCH,
      `${mismatch} is missing or wrong. Supported: ${spoken(server).join(", ")}`,
    );
  }
  const send = (message: unknown): void => {
    if (!exchange.isOpen) return;
    const streaming = exchange.response.headersSent;
    const status = statusOf(message, exchange);
    if (!streaming && isResponse(message) && (status !== 200 || server.http.replies === "json")) {
      return exchange.reply(status, message);
    }
    if (!streaming) exchange.openStream();
    exchange.writeEvent({ data: JSON.stringify(message) });
    if (isResponse(message)) exchange.response.end();
  };
  const peer = new Peer(server, httpSink(send, exit));
  exchange.response.on("close", () => peer.cancel(exchange.json.id));
  await peer.receive(json);
}

function decodeHeader(value: string | undefined): string | undefined {
  const wrapped = /^=\?base64\?(.*)\?=$/.exec(value ?? "")?.[1];
  if (wrapped === undefined) return /^[\t -~]*$/.test(value ?? "") ? value : undefined;
  const bytes = Buffer.from(wrapped, "base64");
  return bytes.toString("base64") === wrapped ? bytes.toString() : undefined;
}

function mismatchIn({ headers, json: { method, params } }: Exchange): string | undefined {
  const version = headers["mcp-protocol-version"];
  if (version === undefined || version !== (params?._meta?.[META.protocolVersion] ?? version))
    return "MCP-Protocol-Version";
  if (headers["mcp-method"] !== method) return "Mcp-Method";
  const name = params?.[NAMED_BY[method] ?? ""];
  return typeof name === "string" && decodeHeader(headers["mcp-name"]) !== name ? "Mcp-Name" : undefined;
}

function paramMismatchIn(exchange: Exchange): string | undefined {
  return markedArguments(exchange).find(({ header, value }) => !mirrors(decodeHeader(exchange.headers[header]), value))
    ?.header;
}

function statusOf(message: unknown, { json }: Exchange): number {
  const code = isObject(message) && isObject(message.error) ? message.error.code : undefined;
  if (code === METHOD_NOT_FOUND) return 404;
  const meta = json.params?._meta ?? {};
  const malformed = code === INVALID_PARAMS && !(META.protocolVersion in meta && META.clientCapabilities in meta);
  return malformed || code === UNSUPPORTED_VERSION || code === MISSING_CAPABILITY || code === HEADER_MISMATCH
    ? 400
    : 200;
}
