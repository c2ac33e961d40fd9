import type { Plant } from "./definition.js";
import type { Exchange } from "./http/exchange.js";
import { META } from "./jsonrpc.js";
import { onHttp } from "./plants.js";

/** Puts a header right before the server reads it, whenever `lax` says so. */
export function overlooks(
  header: "mcp-protocol-version" | "mcp-method" | "mcp-name",
  lax: (sent: string | undefined, due: string, method: string) => boolean,
): Plant {
  return onHttp(({ headers, json }, next) => {
    const version = json?.params?._meta?.[META.protocolVersion];
    const due = {
      "mcp-protocol-version": version,
      "mcp-method": json?.method,
      "mcp-name": json?.params?.name ?? json?.params?.uri,
    }[header];
    if (version && typeof due === "string" && lax(headers[header], due, json.method)) {
      headers[header] = header === "mcp-name" ? `=?base64?${Buffer.from(due).toString("base64")}?=` : due;
    }
    return next();
  });
}

export function refusesWhen(matches: (exchange: Exchange) => unknown, status = 400, code = -32020): Plant {
  return onHttp((exchange, next) => (matches(exchange) ? exchange.refuse(status, code, "Refused") : next()));
}
