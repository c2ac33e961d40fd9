import { expect, test } from "vitest";
import { loadProtocol } from "../../schemas/protocol.js";
import { validResult } from "../../schemas/valid-results.js";

const sound = { name: "a", arguments: [{ name: "x" }] };

test.each([
  ["a sound result whole", [sound], [sound]],
  ["an item without its faulty field", [{ ...sound, description: null }], [sound]],
  ["a list without the items that cannot be mended", [7, { name: 1 }, sound, {}], [sound]],
  ["an item without a broken part", [{ name: "a", arguments: [{ required: 1 }, { name: "x" }] }], [sound]],
  ["nothing for a list that is none", {}, undefined],
])("gives %s", (_name, prompts, valid) => {
  for (const revision of ["2024-11-05", "2026-07-28"] as const)
    expect(validResult(loadProtocol(revision), "prompts/list", { prompts })?.prompts).toEqual(valid);
});

test("a list that is only too long is kept", () => {
  const completion = { values: Array(101).fill("a") };
  expect(validResult(loadProtocol("2026-07-28"), "completion/complete", { completion })).toEqual({ completion });
});
