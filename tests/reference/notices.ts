import { eraOf } from "../../schemas/revisions.js";
import type { Call } from "./definition.js";
import { type Fields, INVALID_PARAMS, isId, META, metaOf, rpcError } from "./jsonrpc.js";
import { shape } from "./shape.js";

const LEVELS = ["debug", "info", "notice", "warning", "error", "critical", "alert", "emergency"] as const;

export type LogLevel = (typeof LEVELS)[number];

export function requireLevel(value: unknown): LogLevel {
  const level = LEVELS.find((candidate) => candidate === value);
  if (!level) throw rpcError(INVALID_PARAMS, `The log level must be one of ${LEVELS.join(", ")}`);
  return level;
}

export function setLevel({ params, peer }: Call): Fields {
  peer.logLevel = requireLevel(params.level);
  return {};
}

/** Logs only when the client asked for this level: per request in the modern era, per connection before. */
export function log({ request, revision, peer, server }: Call, level: LogLevel, data: unknown): void {
  const wanted = eraOf(revision) === "modern" ? metaOf(request)[META.logLevel] : peer.logLevel;
  if (!server.capabilities.logging || wanted === undefined) return;
  if (LEVELS.indexOf(level) < LEVELS.indexOf(requireLevel(wanted))) return;
  peer.notify("notifications/message", { level, logger: "reference", data }, request);
}

/** Reports only when the request carries a progress token. */
export function reportProgress({ request, revision, peer }: Call, progress: Fields): void {
  const { progressToken } = metaOf(request);
  if (!isId(progressToken)) return;
  peer.notify("notifications/progress", { progressToken, ...shape("progress", progress, revision) }, request);
}
