import { execa } from "execa";
import { expect, vi } from "vitest";

export async function expectGone(pids: string[]) {
  expect(pids).not.toEqual([]);
  await vi.waitFor(async () => {
    const { stdout } = await execa("ps", ["-o", "stat=", "-p", pids.join()], { reject: false });
    expect(stdout.split("\n").filter((state) => /^\s*[^Z\s]/.test(state))).toEqual([]);
  }, 10_000);
}
