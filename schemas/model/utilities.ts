import { anything, changing, number, optional, since, string } from "./builders.js";
import { LoggingLevel, ProgressToken, RequestId } from "./common.js";
import { notification, request } from "./messages.js";

export const CancelledNotification = notification("notifications/cancelled", {
  requestId: changing(RequestId, { "2025-11-25": optional(RequestId), "2026-07-28": RequestId }),
  reason: optional(string),
});

export const ProgressNotification = notification("notifications/progress", {
  progressToken: ProgressToken,
  progress: number,
  total: optional(number),
  message: since("2025-03-26", optional(string)),
});

export const SetLevelRequest = request("logging/setLevel", { level: LoggingLevel });
export const LoggingMessageNotification = notification("notifications/message", {
  level: LoggingLevel,
  logger: optional(string),
  data: anything,
});
