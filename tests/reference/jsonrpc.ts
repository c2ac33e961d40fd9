export type Fields = Record<string, unknown>;
export type Id = string | number;

export interface Notification {
  method: string;
  params?: Fields;
}

export interface Request extends Notification {
  id: Id;
}

export const PARSE_ERROR = -32700;
export const INVALID_REQUEST = -32600;
export const METHOD_NOT_FOUND = -32601;
export const INVALID_PARAMS = -32602;
export const INTERNAL_ERROR = -32603;
export const RESOURCE_NOT_FOUND = -32002;
export const UNSUPPORTED_VERSION = -32022;

export const META = {
  protocolVersion: "io.modelcontextprotocol/protocolVersion",
  clientCapabilities: "io.modelcontextprotocol/clientCapabilities",
  clientInfo: "io.modelcontextprotocol/clientInfo",
  logLevel: "io.modelcontextprotocol/logLevel",
  serverInfo: "io.modelcontextprotocol/serverInfo",
  subscriptionId: "io.modelcontextprotocol/subscriptionId",
} as const;

/** Stands in for a result or a message, and sends nothing. */
export const NO_REPLY = Symbol("no reply");

export class RpcError extends Error {
  constructor(
    readonly code: number,
    message: string,
    readonly data?: unknown,
  ) {
    super(message);
  }
}

/** Throw it while serving a request to answer with a JSON-RPC error. */
export function rpcError(code: number, message = "The request failed", data?: unknown): RpcError {
  return new RpcError(code, message, data);
}

export function isObject(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isId(value: unknown): value is Id {
  return typeof value === "string" || typeof value === "number";
}

export function metaOf({ params }: Notification): Fields {
  return isObject(params?._meta) ? params._meta : {};
}

/** A deep copy as the wire would carry it: functions and undefined fields are gone. */
export function copy(value: Fields): Fields {
  return JSON.parse(JSON.stringify(value));
}

export function requireString(value: unknown, name: string): string {
  if (typeof value !== "string") throw rpcError(INVALID_PARAMS, `${name} must be a string`);
  return value;
}

export function requireObject(value: unknown, name: string): Fields {
  if (!isObject(value)) throw rpcError(INVALID_PARAMS, `${name} must be an object`);
  return value;
}
