import { editTaskReply, withTasks } from "../../reference/tasks.js";
import { cases } from "../../support/cases.js";

export default cases({
  passes: { plant: withTasks(), settings: { callReadOnly: true } },
  legal: {
    "a week date in basic format": {
      plant: editTaskReply("tasks/get", (task) => (task.lastUpdatedAt = "2099W014T1030Z")),
      settings: { callReadOnly: true },
    },
    "an offset and microseconds": {
      plant: editTaskReply("tasks/get", (task) => (task.lastUpdatedAt = "2099-01-01T10:30:00.123456+02:00")),
      settings: { callReadOnly: true },
    },
  },
  fails: {
    "an HTTP date": {
      plant: editTaskReply("tasks/get", (task) => (task.createdAt = new Date(0).toUTCString())),
      settings: { callReadOnly: true },
      says: /createdAt is "Thu/,
    },
    "epoch seconds": {
      plant: editTaskReply("tasks/get", (task) => (task.lastUpdatedAt = "1764066600")),
      settings: { callReadOnly: true },
      says: /lastUpdatedAt/,
    },
  },
});
