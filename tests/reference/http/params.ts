import { isObject } from "../jsonrpc.js";
import type { Exchange } from "./exchange.js";

export interface MarkedArgument {
  /** In lower case, as Node gives it. */
  header: string;
  value: unknown;
}

function marked(schema: unknown, value: unknown): MarkedArgument[] {
  if (!isObject(schema)) return [];
  const name = schema["x-mcp-header"];
  if (typeof name === "string") return [{ header: `mcp-param-${name.toLowerCase()}`, value }];
  return Object.entries(isObject(schema.properties) ? schema.properties : {}).flatMap(([key, property]) =>
    marked(property, isObject(value) ? value[key] : undefined),
  );
}

/** Each argument of a call that its tool marks with `x-mcp-header`, whether or not it was given. */
export function markedArguments({ server, json }: Exchange): MarkedArgument[] {
  if (json?.method !== "tools/call") return [];
  return marked(server.tools.find(({ name }) => name === json.params?.name)?.inputSchema, json.params?.arguments);
}

export function mirrors(decoded: string | undefined, value: unknown): boolean {
  if (typeof value === "number") return Boolean(decoded) && Number(decoded) === value;
  return (typeof value !== "string" && typeof value !== "boolean") || decoded === String(value);
}
