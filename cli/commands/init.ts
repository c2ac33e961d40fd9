import type { Command } from "commander";
import { printable } from "../../reports/escape.js";
import { FORMATS } from "../../reports/formats.js";
import { EXIT } from "../../reports/gate.js";
import { addTargetFlags, targetOptions, type TargetFlags } from "../flags.js";
import { interruptible } from "../interrupt.js";
import { withProgress } from "../progress.js";
import { appearanceOf, print } from "../streams.js";

export function defineInit(program: Command, launch: readonly string[] | undefined): void {
  addTargetFlags(
    program.command("init").description("find your server, check it, and write a config, a baseline and a workflow"),
  )
    .option("--jobs <n>", "the most copies running at once", Number)
    .action(async (flags: TargetFlags & { jobs?: number }) => {
      const options = { ...targetOptions(flags, launch), jobs: flags.jobs };
      const { init } = await import("../../library/init/index.js");
      const { servers, failOn, notes, isDone } = await interruptible((signal) =>
        withProgress((onProgress) => init({ ...options, signal, onProgress })),
      );
      const render = await FORMATS.terminal();
      const typed = isDone ? [] : undefined;
      const report = render(servers, { failOn, verbose: false, typed, ...appearanceOf(process.stdout) });
      await print(`${report}\n${notes.map(printable).join("\n")}\n`);
      process.exitCode = isDone ? EXIT.passed : EXIT.unjudged;
    });
}
