import { createHash } from "node:crypto";
import { once } from "node:events";
import { readFile, stat } from "node:fs/promises";
import { relative, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { watch } from "chokidar";
import { fileError } from "../../library/files.js";

/** An editor's save, or a build, is several events. */
const QUIET_MS = 250;
const UNWATCHED =
  /(?:^|[/\\])(?:node_modules|__pycache__|venv|target|coverage|\.(?!env)[^/\\]+)(?:$|[/\\])|(?:\.(?:log|sw.|tmp)|~)$/;
const SOURCE = /\.(?:[cm]?[jt]sx?|py|go|rs|java|kt|cs|rb|php|sh|swift|cc?|cpp|exs?)$/;

/** Tells when a project's files have changed, other than by the check or the server itself. */
export class ProjectWatcher {
  readonly #watcher;
  readonly #named: ReadonlySet<string>;
  /** When each path last had an event. */
  readonly #events = new Map<string, number>();
  readonly #digests = new Map<string, string>();
  #error: unknown;

  /** `named` files are watched wherever they are, and `outputs` never. */
  static async start(
    folders: readonly string[],
    named: readonly string[],
    outputs: readonly string[],
  ): Promise<ProjectWatcher> {
    const watcher = new ProjectWatcher(
      folders.map((path) => resolve(path)),
      named.map((path) => resolve(path)),
      outputs.map((path) => resolve(path)),
    );
    await once(watcher.#watcher, "ready").catch(() => {});
    return watcher;
  }

  private constructor(folders: readonly string[], named: readonly string[], outputs: readonly string[]) {
    this.#named = new Set(named);
    const isWanted = (path: string): boolean =>
      named.some((file) => file === path || resolve(file, "..") === path) ||
      folders.some((folder) => !relative(folder, path).startsWith("..") && !UNWATCHED.test(relative(folder, path)));
    // An output is written under a longer name first.
    const isOutput = (path: string): boolean =>
      outputs.some((output) => output === path.replace(/\.\d+$/, "") || output === path);
    this.#watcher = watch([...folders, ...named], {
      ignoreInitial: true,
      followSymlinks: false,
      ignorePermissionErrors: true,
      ignored: (path) => isOutput(resolve(path)) || !isWanted(resolve(path)),
    });
    for (const event of ["add", "change", "unlink"] as const)
      this.#watcher.on(event, (path: string) => this.#events.set(path, Date.now()));
    this.#watcher.on("error", (error) => (this.#error ??= error));
  }

  /** Resolves with the first of the changed paths. `ranUntil` is when the last run ended. */
  async nextChange(ranUntil: number, signal: AbortSignal): Promise<string> {
    for (;;) {
      await sleep(QUIET_MS / 2, undefined, { signal }).catch(() => signal.throwIfAborted());
      if (this.#error) throw fileError("Cannot watch the project's files", this.#error);
      const settled = [...this.#events].filter(([, at]) => Date.now() - at >= QUIET_MS);
      // A file that never rests, such as a database, must not hold up the others for good.
      if (settled.length < this.#events.size && settled.every(([, at]) => Date.now() - at < 4 * QUIET_MS)) continue;
      const changed: string[] = [];
      for (const [path, at] of settled) {
        this.#events.delete(path);
        if (await this.#counts(path, at, ranUntil)) changed.push(path);
      }
      if (changed[0]) return relative(".", changed[0]);
    }
  }

  close(): Promise<void> {
    return this.#watcher.close();
  }

  /** A run may write logs and data, and build the same code again. So of its time, only new source counts. */
  async #counts(path: string, seenAt: number, ranUntil: number): Promise<boolean> {
    const stats = await stat(path).catch(() => undefined);
    if (!stats) return seenAt > ranUntil + QUIET_MS;
    const isLater = stats.ctimeMs > ranUntil;
    if (!SOURCE.test(path) && !this.#named.has(path)) return isLater;
    const earlier = this.#digests.get(path);
    const digest = createHash("sha256")
      .update(await readFile(path).catch(() => ""))
      .digest("hex");
    this.#digests.set(path, digest);
    return isLater || digest !== earlier;
  }
}
