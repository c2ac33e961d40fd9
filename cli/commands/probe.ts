import type { Command } from "commander";
import { EXIT } from "../../reports/gate.js";
import { renderJson } from "../../reports/json.js";
import { listingFormat, type ListingFlags } from "../flags.js";
import { interruptible } from "../interrupt.js";
import { addLabFlags, labOptions, type LabFlags } from "../lab.js";
import { withProgress } from "../progress.js";
import { appearanceOf, print } from "../streams.js";

export function defineProbe(program: Command, launch: readonly string[] | undefined): void {
  addLabFlags(program.command("probe").description("show how a server opens, and which clients can connect"))
    .addOption(listingFormat())
    .option("--verbose", "shorten nothing")
    .action(async (flags: LabFlags & ListingFlags) => {
      const options = await labOptions(flags, launch);
      const { labTarget } = await import("../../library/lab.js");
      const { runProbe } = await import("../../harness/lab/probe.js");
      const { renderProbe } = await import("../../reports/terminal/probe.js");
      const report = await interruptible((signal) =>
        withProgress(async (onProgress) => {
          const { target, settings } = await labTarget({ ...options, signal, onProgress });
          return runProbe(target, settings);
        }),
      );
      const appearance = { ...appearanceOf(process.stdout), verbose: flags.verbose ?? false };
      await print(flags.format === "json" ? renderJson(report) : renderProbe(report, appearance));
      process.exitCode = report.diagnosis ? EXIT.unjudged : EXIT.passed;
    });
}
