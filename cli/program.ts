import { Command } from "commander";
import { distance } from "fastest-levenshtein";
import { VERSION } from "../harness/basics/version.js";
import { nearest, unknownName, UsageError } from "../library/usage.js";
import { printable } from "../reports/escape.js";
import { defineCheck } from "./commands/check.js";
import { defineExplain } from "./commands/explain.js";
import { defineHelp } from "./commands/help.js";
import { defineInit } from "./commands/init.js";
import { defineRecord } from "./commands/record.js";
import { defineProbe } from "./commands/probe.js";
import { defineRules } from "./commands/rules.js";
import { defineSend } from "./commands/send.js";
import { findConfig } from "../library/find-config.js";
import { defineCompare } from "./commands/compare.js";

/** Each declares its flags, and imports what does the work only when it runs. */
const COMMANDS: ((program: Command, launch: readonly string[] | undefined) => void)[] = [
  defineCheck,
  defineInit,
  defineCompare,
  defineRecord,
  defineProbe,
  defineSend,
  defineRules,
  defineExplain,
  defineHelp,
];

const EPILOGUE = `
Examples:
  mcp-conformance init
  mcp-conformance --server "node server.js"
  mcp-conformance --spec latest --fail-on should -- python -m my_server
  mcp-conformance --server "node server.js" --format json=report.json
  mcp-conformance rules --rule tools

Exit status: 0 passed, 1 failed, 2 bad usage or nothing could be judged.`;

export async function runProgram(argv: readonly string[]): Promise<void> {
  // Commander drops the `--`, and would then take a server called "rules" for our command.
  const dashes = argv.indexOf("--");
  const [own, launch] = dashes === -1 ? [argv] : [argv.slice(0, dashes), argv.slice(dashes + 1)];
  const program = new Command("mcp-conformance")
    .description("Check an MCP server against every revision of the specification that it speaks.")
    .version(VERSION, "-V, --version", "print the version")
    .helpOption("-h, --help", "print this help")
    .helpCommand(false)
    .addHelpText("after", EPILOGUE)
    .configureOutput({ outputError: (text, write) => write(`${printable(text.trimEnd())}\n`) })
    .exitOverride()
    .enablePositionalOptions()
    .allowUnknownOption()
    .allowExcessArguments()
    .hook("preSubcommand", rejectEarlyFlags)
    .hook("preAction", (_, command) => rejectStrays(command));
  for (const define of COMMANDS) define(program, launch);
  for (const command of program.commands) command.allowUnknownOption();
  if (argv.length === 0 && !findConfig()) program.help({ error: true });
  await program.parseAsync(own, { from: "user" });
}

/** Flags before a command's name would be read as the check's, and have no effect. */
function rejectEarlyFlags(program: Command, command: Command): void {
  const early = program.options.find((option) => program.getOptionValueSource(option.attributeName()) === "cli");
  if (early) throw new UsageError(`Put the command first: mcp-conformance ${command.name()} [options].`);
}

/** Commander's own errors repeat a mistyped flag's value, which may be a secret, and often suggest nothing. */
function rejectStrays(command: Command): void {
  const flag = command.args.find((word) => /^-./.test(word));
  const stray = command.args[command.registeredArguments.length];
  const isRoot = command.parent === null;
  if (isRoot && stray !== undefined && stray !== flag) throw strayWord(command, stray);
  if (flag !== undefined) {
    const known = [...command.options.flatMap(({ long }) => long ?? []), "--help"];
    throw unknownName("option", flag.replace(/=.*/s, ""), known);
  }
  if (stray !== undefined) throw new UsageError(`Too many arguments. Usage: ${command.name()} ${command.usage()}`);
}

/** A mistyped command, or part of a server's command line that lacks its quotes or its `--`. */
function strayWord(program: Command, word: string): UsageError {
  const hint = 'Give a server\'s whole command in quotes, as in --server "node server.js", or after --.';
  const names = program.commands.map((command) => command.name());
  const meant = nearest(word, names);
  if (distance(word.toLowerCase(), meant) <= meant.length / 2) {
    return new UsageError(`Unknown command "${word}". Did you mean "${meant}"?`);
  }
  return new UsageError(`Unexpected argument "${word.replace(/=.*/s, "=…")}". ${hint}`);
}
