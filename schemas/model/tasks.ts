import { TASKS } from "../methods.js";
import {
  arrayOf,
  choice,
  define,
  during,
  integer,
  intersection,
  object,
  optional,
  partial,
  primitive,
  string,
} from "./builders.js";
import {
  listRequest,
  listResult,
  NotificationParams,
  notificationWith,
  requestParams,
  requestWith,
  Result,
  result,
} from "./messages.js";

const TaskStatus = define("TaskStatus", choice("working", "input_required", "completed", "failed", "cancelled"));
const Task = define(
  "Task",
  object({
    taskId: string,
    status: TaskStatus,
    statusMessage: optional(string),
    createdAt: string,
    lastUpdatedAt: string,
    ttl: primitive("integer", "null"),
    pollInterval: optional(integer),
  }),
);

export const taskAugmented = { task: optional(define("TaskMetadata", partial({ ttl: integer }), TASKS)) };
export const TaskAugmentedRequestParams = during(TASKS, requestParams("TaskAugmentedRequestParams", taskAugmented));
export const CreateTaskResult = result("CreateTaskResult", { task: Task }, TASKS);

const taskReference = object({ taskId: string });
export const RelatedTaskMetadata = define("RelatedTaskMetadata", taskReference, TASKS);

export const GetTaskRequest = requestWith("tasks/get", taskReference);
export const GetTaskResult = define("GetTaskResult", intersection(Result, Task), TASKS);
export const GetTaskPayloadRequest = requestWith("tasks/result", taskReference);
export const GetTaskPayloadResult = result("GetTaskPayloadResult", {}, TASKS);
export const CancelTaskRequest = requestWith("tasks/cancel", taskReference);
export const CancelTaskResult = define("CancelTaskResult", intersection(Result, Task), TASKS);
export const ListTasksRequest = listRequest("tasks/list");
export const ListTasksResult = listResult("ListTasksResult", { tasks: arrayOf(Task) }, TASKS);

export const TaskStatusNotification = notificationWith(
  "notifications/tasks/status",
  define("TaskStatusNotificationParams", intersection(NotificationParams, Task)),
);
