import { UsageError } from "../usage.js";
import type { ConformanceOptions } from "./describe.js";

/** The server that the per-revision suites run against. */
export function serverFromEnvironment(): ConformanceOptions {
  const [server, url, baseline] = ["MCP_SERVER", "MCP_URL", "MCP_BASELINE"].map(
    (name) => process.env[name] || undefined,
  );
  if (!server && !url) throw new UsageError('Name the server: set MCP_SERVER="node server.js", or MCP_URL.');
  return { server, url, baseline, config: false };
}
