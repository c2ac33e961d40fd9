import type { Command } from "commander";
import { unknownName } from "../../library/usage.js";

/** Commander's own suggests nothing for a mistyped name. */
export function defineHelp(program: Command): void {
  program
    .command("help")
    .description("print a command's help")
    .argument("[command]")
    .action((name: string | undefined) => {
      const names = program.commands.map((command) => command.name());
      const command = name === undefined ? program : program.commands[names.indexOf(name)];
      if (!command) throw unknownName("command", name ?? "", names);
      command.help();
    });
}
