#!/usr/bin/env node
import { CommanderError } from "commander";
import { UsageError } from "../library/usage.js";
import { printable } from "../reports/escape.js";
import { EXIT } from "../reports/gate.js";
import { Interrupted } from "./interrupt.js";
import { runProgram } from "./program.js";
import { flush } from "./streams.js";

/** Says what went wrong, without a stack trace, and gives the exit status. */
function explain(error: unknown): number {
  if (error instanceof Interrupted) return error.exitCode;
  // Commander has already printed its help or its complaint.
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.passed : EXIT.unjudged;
  const message = printable(error instanceof Error ? error.message : String(error));
  const blame = error instanceof UsageError ? "" : "The checker itself failed, through no fault of the server: ";
  process.stderr.write(`error: ${blame}${message}\n`);
  if (process.env.MCP_CONFORMANCE_DEBUG && error instanceof Error) {
    for (const line of error.stack?.split("\n") ?? []) process.stderr.write(`${printable(line)}\n`);
  }
  return EXIT.unjudged;
}

// Node's own handler would print a stack trace and exit 1, which means that the server failed.
process.on("uncaughtException", (error) => process.exit(explain(error)));

void runProgram(process.argv.slice(2))
  .catch((error: unknown) => (process.exitCode = explain(error)))
  .then(flush)
  .then(() => process.exit());
