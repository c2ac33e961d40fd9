import { expect, it } from "vitest";
import { tryMutants } from "./trial.js";

// A prime stride reaches every kind of change. `npm run mutate` tries them all.
it.each([
  ["2025-11-25", 61],
  ["2026-07-28", 101],
] as const)("catches a sample of illegal mutants under %s, and accuses no legal one", async (revision, stride) => {
  const { caught, unexplained, legal, accused } = await tryMutants("schemas", revision, stride);
  expect({ unexplained, accused }).toEqual({ unexplained: [], accused: [] });
  expect(Math.min(caught, legal)).toBeGreaterThan(0);
});
