import type { Command } from "../options.js";
import { secretsOf } from "../secrets.js";
import type { Target } from "../wire.js";
import { launch, type ServerProcess } from "./process.js";
import { StdioWire } from "./wire.js";

const INSTALLS_OR_BUILDS =
  /(?:^|[\s/\\])(?:npx|bunx|pnpx|pnpm|yarn|npm|uvx?|pipx|docker|podman|cargo|go|mvn|gradlew?|dotnet|deno|jbang|make)(?:\.\w+)?\s/;

export function stdioTarget(command: Command, start: (command: Command) => ServerProcess = launch): Target {
  const label = commandLine(command);
  return {
    transport: "stdio",
    label,
    address: command,
    secrets: secretsOf(label, command.env),
    needsWarmUp: INSTALLS_OR_BUILDS.test(label),
    open: (events) => new StdioWire(start(command), events),
  };
}

function shellWord(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;
}

export function commandLine({ run }: Command): string {
  return typeof run === "string" ? run : run.map(shellWord).join(" ");
}
