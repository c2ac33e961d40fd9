import { extraTool } from "./calls.js";
import type { Plant } from "./definition.js";
import type { Exchange } from "./http/exchange.js";
import { markedArguments, type MarkedArgument } from "./http/params.js";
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

/** Adds the tool "extra", whose arguments are all optional and mirrored in headers. */
export function markedTool(readOnlyHint = true): Plant {
  const properties = {
    region: { type: "string", "x-mcp-header": "Region" },
    limit: { type: "integer", "x-mcp-header": "Limit" },
    options: { type: "object", properties: { dry: { type: "boolean", "x-mcp-header": "Dry" } } },
  };
  return extraTool({ inputSchema: { type: "object", properties }, annotations: { readOnlyHint } });
}

type ParamTest = (sent: string | undefined, argument: MarkedArgument) => unknown;

/** Puts an Mcp-Param header right before the server reads it, whenever `lax` says so. */
export function overlooksParam(lax: ParamTest): Plant {
  return onHttp((exchange, next) => {
    for (const argument of markedArguments(exchange)) {
      if (!lax(exchange.headers[argument.header], argument)) continue;
      exchange.headers[argument.header] = `=?base64?${Buffer.from(String(argument.value)).toString("base64")}?=`;
    }
    return next();
  });
}

export function refusesParam(matches: ParamTest, status?: number, code?: number): Plant {
  return refusesWhen(
    (exchange) => markedArguments(exchange).some((argument) => matches(exchange.headers[argument.header], argument)),
    status,
    code,
  );
}
