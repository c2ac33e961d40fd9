import { expect, test } from "vitest";
import { loadProtocol } from "../../schemas/protocol.js";
import { soundParams, soundUnder } from "../../schemas/sound.js";

test("a value keeps its sound fields when a required one is faulty or missing", () => {
  const task = { taskId: "a", status: "working" };
  expect(soundUnder("tasks", "Task", { ...task, ttlMs: "60", createdAt: null })).toEqual(task);
  const resources = [7, { uri: "a", digest: "md5:0", size: 1 }];
  expect(soundUnder("skills", "Skill", { resources })).toEqual({ resources: [{ uri: "a", size: 1 }] });
});

test.each([
  [{ progressToken: 1, progress: "half" }, { progressToken: 1 }],
  [[1], {}],
  [undefined, {}],
])("the params %j read as %j", (params, sound) => {
  const method = "notifications/progress";
  expect(soundParams(loadProtocol("2025-06-18"), method, { method, params })).toEqual(sound);
});

test.each(["2025-11-25", "2026-07-28"] as const)("a block of no known type is left out under %s", (revision) => {
  const method = "sampling/createMessage";
  const content = [{ type: "video", text: 1 }, { text: 1 }, { type: "text", text: 1 }];
  const { messages } = soundParams(loadProtocol(revision), method, {
    method,
    params: { messages: [{ content }] },
  });
  expect(messages).toEqual([{ content: [{ type: "text" }] }]);
});
