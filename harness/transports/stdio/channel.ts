import { finished } from "node:stream/promises";
import type { Frame } from "../../wire/frame.js";
import { LimitExceeded, LIMITS } from "../../basics/limits.js";
import { settlesWithin } from "../../basics/time.js";
import type { Ending, Channel, ChannelEvents } from "../channel.js";
import { StdioDecoder } from "./decoder.js";
import type { ServerProcess } from "./process.js";
import type { Exit } from "./spawn.js";

/** A process's exit and the end of its pipes arrive in either order, unless something else holds the pipes. */
const DRAIN_MS = 250;
/** A shell gives 128 plus the number of the signal. */
const KILLED = new Set<unknown>(["SIGINT", "SIGKILL", "SIGTERM", 130, 137, 143]);

export class StdioChannel implements Channel {
  readonly #server: ServerProcess;
  readonly #decoder: StdioDecoder;
  readonly #gone: Promise<unknown>;
  #exit: Exit | undefined;
  #stderr = "";
  #heldBack = "";
  #signalled = false;

  constructor(server: ServerProcess, events: ChannelEvents) {
    this.#server = server;
    this.#decoder = new StdioDecoder("server", (frame) => events.frame(frame));
    // A broken pipe shows as the exit or the silence that follows it.
    server.stdin.on("error", () => {});
    server.stdout.on("data", (chunk: Buffer) => {
      try {
        this.#decoder.push(chunk);
      } catch (error) {
        if (!(error instanceof LimitExceeded)) throw error;
        events.overflowed(error);
      }
    });
    // Some servers block when nobody reads their stderr.
    server.stderr.setEncoding("utf8").on("data", (text: string) => {
      this.#stderr = tailOf(this.#stderr + text);
      events.logged(text);
    });

    const exited = server.exited.then((exit) => (this.#exit = exit));
    const stdoutEnded = finished(server.stdout).then(
      () => (this.#signalled ? this.#decoder.interrupt() : this.#decoder.end()),
      () => {},
    );
    this.#gone = Promise.allSettled([exited, stdoutEnded, finished(server.stderr)]);
    void Promise.race([exited, stdoutEnded])
      .then(() => settlesWithin(this.#gone, DRAIN_MS))
      .then(() => {
        const stderr = tailOf(this.#stderr.trim(), LIMITS.evidenceChars);
        events.ended(this.#exit ? describeExit(this.#exit) : "closed its stdout", {
          stderr,
          orderly: this.#exit?.code === 0,
          signalled: this.#exit && KILLED.has(this.#exit.signal ?? this.#exit.code),
        });
      });
  }

  send({ text, intent }: Frame): void {
    const line = `${text}\n`;
    const end = intent?.splitAt ?? line.length;
    if (this.#server.stdin.writable) this.#server.stdin.write(this.#heldBack + line.slice(0, end));
    this.#heldBack = line.slice(end);
  }

  async close(patienceMs: number): Promise<Ending> {
    const by = await this.#stop(patienceMs);
    const exit = this.#signalled ? undefined : this.#exit;
    await settlesWithin(this.#gone, this.#signalled ? 0 : DRAIN_MS);
    // Whatever it started goes with it.
    this.#signal("SIGKILL");
    await settlesWithin(this.#gone, DRAIN_MS);
    this.destroy();
    return { by, patienceMs, exit, stderr: this.#stderr.trim() };
  }

  destroy(): void {
    this.#signal("SIGKILL");
    for (const pipe of [this.#server.stdin, this.#server.stdout, this.#server.stderr]) pipe.destroy();
  }

  async #stop(patienceMs: number): Promise<Ending["by"]> {
    if (this.#exit) return "itself";
    this.#server.stdin.end();
    if (await settlesWithin(this.#server.exited, patienceMs)) return "end-of-input";
    this.#signal("SIGTERM");
    return (await settlesWithin(this.#gone, Math.max(patienceMs, 2000))) ? "SIGTERM" : "SIGKILL";
  }

  #signal(signal: "SIGTERM" | "SIGKILL"): void {
    this.#signalled = true;
    this.#server.kill(signal);
  }
}

/** The ellipsis tells masking that a secret may have lost its start. */
export function tailOf(text: string, length: number = LIMITS.stderrChars): string {
  return text.length > length ? `…${text.slice(-length)}` : text;
}

export function describeExit({ code, signal, spawnError }: Exit): string {
  if (spawnError) return `could not be started (${spawnError})`;
  return signal ? `was ended by ${signal}` : `exited with code ${code}`;
}
