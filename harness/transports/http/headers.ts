import { dig, objectOr } from "../../basics/json.js";
import { META } from "../../wire/names.js";

export const HEADER = {
  version: "MCP-Protocol-Version",
  session: "Mcp-Session-Id",
  method: "Mcp-Method",
  name: "Mcp-Name",
  lastEventId: "Last-Event-ID",
} as const;

/** The parameter that `Mcp-Name` mirrors, by method. */
const NAMED_BY = new Map<unknown, string>([
  ["tools/call", "name"],
  ["prompts/get", "name"],
  ["resources/read", "uri"],
  ["tasks/get", "taskId"],
  ["tasks/update", "taskId"],
  ["tasks/cancel", "taskId"],
]);

/** The version that a modern request names in its body. */
export function versionIn(message: unknown): string | undefined {
  const version = dig(message, "params", "_meta", META.protocolVersion);
  return typeof version === "string" ? version : undefined;
}

/** The headers in which a modern request repeats parts of its body. */
export function mirroredHeaders(message: unknown): Record<string, string> {
  const method = dig(message, "method");
  const name = dig(message, "params", NAMED_BY.get(method) ?? "");
  return {
    ...(typeof method === "string" && { [HEADER.method]: method }),
    ...(typeof name === "string" && { [HEADER.name]: headerValue(name) }),
  };
}

/** The `Mcp-Param-*` headers for a call's arguments, as the tool's input schema asks with `x-mcp-header`. */
export function paramHeaders(schema: unknown, args: unknown): Record<string, string> {
  const entries = Object.entries(objectOr(dig(schema, "properties"))).flatMap(([key, property]): [string, string][] => {
    const [name, value] = [dig(property, "x-mcp-header"), dig(args, key)];
    const primitive = typeof value === "string" || typeof value === "number" || typeof value === "boolean";
    if (!primitive) return Object.entries(paramHeaders(property, value));
    return typeof name === "string" && isHeaderName(name) ? [[`Mcp-Param-${name}`, headerValue(String(value))]] : [];
  });
  return Object.fromEntries(entries);
}

export function isHeaderName(name: string): boolean {
  return /^[\w!#$%&'*+.^`|~-]+$/.test(name);
}

/** A value as a mirrored header carries it: plain when that is safe and unambiguous. */
export function headerValue(value: string): string {
  const looksWrapped = value.startsWith("=?base64?") && value.endsWith("?=");
  const plain = /^[ -~]*$/.test(value) && value === value.trim() && !looksWrapped;
  return plain ? value : wrapInBase64(value);
}

export function wrapInBase64(value: string): string {
  return `=?base64?${Buffer.from(value).toString("base64")}?=`;
}

/** Whether Node can send a server's text back in a header. */
export function fitsHeader(value: string): boolean {
  return /^[\t -~\u0080-\u00ff]*$/.test(value);
}
