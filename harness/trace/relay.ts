import type { Readable, Writable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import type { Sender } from "../../schemas/protocol.js";
import { start, type Exit } from "../transports/stdio/spawn.js";
import type { TraceWriter } from "./writer.js";

const FORWARDED = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGUSR1", "SIGUSR2", "SIGALRM"] as const;
const QUIET_MS = 100;

/** Runs the program in this process's place, and copies what passes between it and the host to the trace. */
export async function relay(program: string, args: readonly string[], trace: TraceWriter): Promise<Exit> {
  // It stays in our process group, so that a host that kills the group reaches it.
  const child = start(program, args, { stdio: ["pipe", "pipe", "inherit"] });
  if (child.pid === undefined) return child.exited;

  const forward = (signal: NodeJS.Signals): void => child.signal(signal);
  for (const signal of FORWARDED) process.on(signal, forward);
  copy("client", process.stdin, child.stdin, trace);
  copy("server", child.stdout, process.stdout, trace);
  const exit = await child.exited;
  for (const signal of FORWARDED) process.off(signal, forward);
  await drained(child.stdout);
  return exit;
}

function copy(from: Sender, source: Readable, sink: Writable, trace: TraceWriter): void {
  // The trace hears first, since a host may kill us as soon as it has its reply.
  source.on("data", (chunk: Buffer) => trace.bytes(from, chunk));
  source.pipe(sink, { end: false });
  source.on("end", () => {
    trace.closed(from);
    sink.end();
  });
  source.on("error", () => sink.end());
  sink.on("error", () => source.destroy());
}

/** Waits for the rest of the output, but not for a grandchild that only holds the pipe open. */
async function drained(output: Readable): Promise<void> {
  const closed = new Promise((resolve) => output.once("close", resolve));
  let active = true;
  const stir = (): void => void (active = true);
  output.on("data", stir).on("resume", stir);
  while (!output.destroyed && (active || output.isPaused())) {
    active = false;
    await Promise.race([closed, sleep(QUIET_MS)]);
    // On a busy machine the timer can fire before waiting output has been read.
    await new Promise(setImmediate);
  }
}
