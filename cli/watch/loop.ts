import { UsageError } from "../../library/usage.js";
import { printable } from "../../reports/escape.js";
import type { FailOn } from "../../reports/gate.js";
import type { NamedReport } from "../../reports/report.js";
import { renderChanges } from "../../reports/terminal/changes.js";
import type { Outputs } from "../outputs.js";
import { appearanceOf } from "../streams.js";
import { ProjectWatcher } from "./watcher.js";

/** A check whose flags and config have been read. */
export interface PlannedCheck {
  readonly failOn: FailOn;
  readonly verbose: boolean;
  readonly outputs: Outputs<readonly NamedReport[]>;
  /** Where the server runs. */
  readonly folder: string;
  /** The files that the check reads, or that the server's command names. */
  readonly inputs: readonly string[];
  /** Checks, and writes the outputs. */
  readonly run: (signal: AbortSignal) => Promise<NamedReport[]>;
}

/** Checks after each change until the signal aborts. It plans anew each time, since the config may be what changed. */
export async function keepChecking(plan: () => Promise<PlannedCheck>, signal: AbortSignal): Promise<never> {
  const first = await plan();
  const stream = first.outputs.stdout === "terminal" ? process.stdout : process.stderr;
  const watcher = await ProjectWatcher.start([".", first.folder], first.inputs, first.outputs.files);
  try {
    let judged = await first.run(signal);
    for (;;) {
      const ranUntil = Date.now();
      stream.write("\nWatching for changes. Ctrl-C stops.\n");
      stream.write(`\n── ${printable(await watcher.nextChange(ranUntil, signal))} changed ──\n\n`);
      try {
        const { run, failOn, verbose } = await plan();
        const servers = await run(signal);
        stream.write(renderChanges(judged, servers, { failOn, verbose, ...appearanceOf(stream) }));
        // A server that is broken in mid-edit is no measure for the next run.
        const earlier = judged;
        judged = servers.map((now) => (now.report.diagnosis && earlier.find(({ name }) => name === now.name)) || now);
      } catch (error) {
        if (!(error instanceof UsageError)) throw error;
        process.stderr.write(`error: ${printable(error.message)}\n`);
      }
    }
  } finally {
    await watcher.close();
  }
}
