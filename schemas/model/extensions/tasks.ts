import { anyObject, choice, define, integer, mapOf, object, optional, primitive, string } from "../builders.js";

export const Task = define(
  "Task",
  object({
    taskId: string,
    status: choice("working", "input_required", "completed", "failed", "cancelled"),
    statusMessage: optional(string),
    createdAt: string,
    lastUpdatedAt: string,
    ttlMs: primitive("integer", "null"),
    pollIntervalMs: optional(integer),
  }),
);

// What `tasks/get` and `notifications/tasks` add to a task, by its status.
export const InputRequired = define("InputRequired", object({ inputRequests: mapOf(object({ method: string })) }));
export const Completed = define("Completed", object({ result: anyObject }));
export const Failed = define("Failed", object({ error: object({ code: integer, message: string }) }));
