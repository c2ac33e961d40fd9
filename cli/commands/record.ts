import { constants } from "node:os";
import type { Command } from "commander";
import type { Exit } from "../../harness/transports/stdio/spawn.js";
import { fileError } from "../../library/files.js";
import { UsageError } from "../../library/usage.js";
import { printable } from "../../reports/escape.js";
import { flush } from "../streams.js";

const USAGE = "--output <file> -- <program> [args...]";
/** As a shell has them. */
const STATUS = { notExecutable: 126, notFound: 127, signalBase: 128 } as const;

export function defineRecord(program: Command, launch: readonly string[] | undefined): void {
  program
    .command("record")
    .description("stand in for a stdio server, and record its traffic for --trace")
    .usage(USAGE)
    .option("--output <file>", "the trace; each launch is added to it")
    .action(({ output }: { output?: string }) => record(output, launch ?? []));
}

async function record(output: string | undefined, [program, ...args]: readonly string[]): Promise<void> {
  if (!output) throw new UsageError(`Name the trace's file. Usage: record ${USAGE}`);
  if (!program) throw new UsageError(`Give the server after --. Usage: record ${USAGE}`);
  const { TraceWriter } = await import("../../harness/trace/writer.js");
  const { relay } = await import("../../harness/trace/relay.js");
  const trace = new TraceWriter(output, program, (error) =>
    warn(`${fileError(`Cannot write "${output}"`, error).message} The server carries on, unrecorded.`),
  );
  const exit = await relay(program, args, trace);
  trace.exit(exit);
  if (exit.spawnError) warn(`Cannot start "${program}" (${exit.spawnError}).`);
  await flush();
  endLike(exit);
}

function warn(message: string): void {
  process.stderr.write(`mcp-conformance record: ${printable(message)}\n`);
}

function endLike({ code, signal, spawnError }: Exit): void {
  if (spawnError) process.exitCode = spawnError === "ENOENT" ? STATUS.notFound : STATUS.notExecutable;
  else if (signal === null) process.exitCode = code ?? 0;
  else {
    // The status stands in where Node ignores the signal, as it does SIGPIPE.
    process.exitCode = STATUS.signalBase + (new Map(Object.entries(constants.signals)).get(signal) ?? 0);
    process.kill(process.pid, signal);
  }
}
