import { spawnSync } from "node:child_process";
import type { Command } from "../interop/toolchains.js";
import { PATHS } from "./setup.js";

export interface Job {
  readonly command: Command;
  /** What its output must hold, so that a run that broke off early is never timed. */
  readonly says?: RegExp;
}

export function runJob({ command: [program, ...args], says }: Job): { ms: number; stdout: string; stderr: string } {
  const startedAt = performance.now();
  const { status, stdout, stderr, error } = spawnSync(program, args, { cwd: PATHS.work, encoding: "utf8" });
  const ms = performance.now() - startedAt;
  if (error || !(says ? says.test(stdout) : status === 0))
    throw new Error(`${[program, ...args].join(" ")} did not finish its work.\n${error?.message ?? stdout + stderr}`);
  return { ms, stdout, stderr };
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = sorted.slice(Math.ceil(sorted.length / 2) - 1, Math.floor(sorted.length / 2) + 1);
  return middle.reduce((sum, value) => sum + value, 0) / middle.length;
}

/** The median times of two jobs that take turns, so that a change in the machine's load meets both. */
export function sideBySide(ours: Job, other: Job, rounds: number): [number, number] {
  const round = (): [number, number] => [runJob(ours).ms, runJob(other).ms];
  // The first round only warms the caches.
  round();
  const times = Array.from({ length: rounds }, round);
  return [median(times.map(([ms]) => ms)), median(times.map(([, ms]) => ms))];
}
