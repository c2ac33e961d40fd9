export const ERROR = {
  parse: -32700,
  invalidRequest: -32600,
  methodNotFound: -32601,
  invalidParams: -32602,
  internal: -32603,
  resourceNotFound: -32002,
  headerMismatch: -32020,
  missingCapability: -32021,
  unsupportedVersion: -32022,
} as const;

/** A name that no real tool, prompt, method or task has. It is fixed, so that two runs send the same bytes. */
export const NO_SUCH_NAME = "mcp-conformance-nonexistent-7f3a9c";

/** The reserved keys of `_meta`. */
export const META = {
  protocolVersion: "io.modelcontextprotocol/protocolVersion",
  clientInfo: "io.modelcontextprotocol/clientInfo",
  clientCapabilities: "io.modelcontextprotocol/clientCapabilities",
  logLevel: "io.modelcontextprotocol/logLevel",
  serverInfo: "io.modelcontextprotocol/serverInfo",
  subscriptionId: "io.modelcontextprotocol/subscriptionId",
} as const;

/** A version that no server can speak. */
export const IMPOSSIBLE_VERSION = { future: "2999-01-01" } as const;

/** Another, which gets past a check of the format, of either bound and of a range. */
export function dayBefore(revision: string): string {
  return new Date(Date.parse(revision) - 86_400_000).toISOString().slice(0, 10);
}
