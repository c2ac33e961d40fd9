import {
  anyObject,
  choice,
  define,
  integer,
  mapOf,
  object,
  optional,
  partial,
  primitive,
  string,
} from "../builders.js";

const task = {
  taskId: string,
  status: choice("working", "input_required", "completed", "failed", "cancelled"),
  statusMessage: optional(string),
  createdAt: string,
  lastUpdatedAt: string,
  ttlMs: primitive("integer", "null"),
  pollIntervalMs: optional(integer),
};
export const Task = define("Task", object(task));

/** A task in any status, for the rules that follow one. */
export const AnyTask = define(
  "AnyTask",
  partial({ ...task, inputRequests: anyObject, result: anyObject, error: anyObject }),
);

// What `tasks/get` and `notifications/tasks` add to a task, by its status.
export const InputRequired = define("InputRequired", object({ inputRequests: mapOf(object({ method: string })) }));
export const Completed = define("Completed", object({ result: anyObject }));
export const Failed = define("Failed", object({ error: object({ code: integer, message: string }) }));
