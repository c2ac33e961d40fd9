import { isUtf8 } from "node:buffer";
import { access, constants, readFile, readlink, realpath, stat, writeFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { getSystemErrorMap } from "node:util";
import { UsageError } from "./usage.js";

export function fileError(action: string, error: unknown): UsageError {
  const { errno = 0, message }: Partial<NodeJS.ErrnoException> = error instanceof Error ? error : {};
  return new UsageError(`${action}: ${getSystemErrorMap().get(errno)?.[1] ?? message}.`);
}

/** `kind` names the file in messages, as in "baseline". */
export async function readText(kind: string, path: string, mostMegabytes = 20): Promise<string> {
  const refuse = (error: unknown): never => {
    throw fileError(`Cannot read the ${kind} "${path}"`, error);
  };
  const { size } = await stat(path).catch(refuse);
  if (size > mostMegabytes * 1024 * 1024)
    throw new UsageError(`The ${kind} "${path}" is larger than ${mostMegabytes} MB.`);
  const bytes = await readFile(path).catch(refuse);
  if (!isUtf8(bytes) || bytes.includes(0))
    throw new UsageError(`The ${kind} "${path}" is not UTF-8 text. Save it as UTF-8, not as UTF-16 or a code page.`);
  return new TextDecoder().decode(bytes);
}

/** So that a run is never wasted. It changes nothing. */
export function proveWritable(path: string): Promise<void> {
  return writing(path, async () => {
    const existing = await stat(path).catch(unlessMissing);
    if (existing?.isDirectory() || /[/\\]$/.test(path)) throw new Error("it is a directory");
    if (existing) await access(path, constants.W_OK);
    if (!(await isStream(path))) await access(dirname(await destinationOf(path)), constants.W_OK);
  });
}

/** A reader sees the old content or the new, never part of either. */
export function writeWhole(path: string, text: string): Promise<void> {
  return writing(path, async () => {
    if (await isStream(path)) return writeFile(path, text);
    const { default: writeFileAtomic } = await import("write-file-atomic");
    await writeFileAtomic(await destinationOf(path), text);
  });
}

/** The same for all names of one file, whether or not it exists yet. */
export async function identityOf(path: string): Promise<string> {
  const existing = await stat(path, { bigint: true }).catch(() => undefined);
  if (existing && !existing.isFile()) return resolve(path);
  return existing?.ino ? `${existing.dev}:${existing.ino}` : destinationOf(path).catch(() => resolve(path));
}

/** A device, a pipe or an open descriptor, which can be written to but not replaced. */
async function isStream(path: string): Promise<boolean> {
  if (/^\/(?:dev\/(?:std|fd\/)|proc\/)/.test(path)) return true;
  return (await stat(path).catch(unlessMissing))?.isFile() === false;
}

/** Follows links, also to a file that is not there yet. */
async function destinationOf(path: string): Promise<string> {
  const real = await realpath(path).catch(unlessMissing);
  if (real !== undefined) return real;
  const folder = await realpath(dirname(path));
  const link = await readlink(path).catch(() => undefined);
  return link === undefined ? join(folder, basename(path)) : destinationOf(resolve(folder, link));
}

function unlessMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== "ENOENT") throw error;
  return undefined;
}

async function writing(path: string, action: () => Promise<void>): Promise<void> {
  await action().catch((error: NodeJS.ErrnoException) => {
    const missing = new Error(`the directory "${dirname(path)}" does not exist`);
    throw fileError(`Cannot write "${path}"`, error.code === "ENOENT" ? missing : error);
  });
}
