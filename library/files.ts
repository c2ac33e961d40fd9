import { access, constants, realpath, rm, stat, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { getSystemErrorMap } from "node:util";
import { UsageError } from "./usage.js";

export function fileError(action: string, error: unknown): UsageError {
  const { errno = 0, message }: Partial<NodeJS.ErrnoException> = error instanceof Error ? error : {};
  return new UsageError(`${action}: ${getSystemErrorMap().get(errno)?.[1] ?? message}.`);
}

/** So that a run is never wasted. It leaves an earlier file as it is, and no empty one behind. */
export async function proveWritable(path: string): Promise<void> {
  const existing = await stat(path).catch(() => undefined);
  if (existing?.isDirectory()) throw new UsageError(`Cannot write "${path}": it is a directory.`);
  await writing(path, async () => {
    if (existing) return access(path, constants.W_OK);
    await writeFile(path, "");
    await rm(await realpath(path));
  });
}

export async function writing(path: string, action: () => Promise<void>): Promise<void> {
  await action().catch((error: NodeJS.ErrnoException) => {
    const missing = new Error(`the directory "${dirname(path)}" does not exist`);
    throw fileError(`Cannot write "${path}"`, error.code === "ENOENT" ? missing : error);
  });
}
