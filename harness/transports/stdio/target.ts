import type { Command } from "../../basics/settings.js";
import { allSecrets, commandPieces, commandSecrets, shown, type Secret } from "../../secrets/index.js";
import type { Target } from "../target.js";
import { StdioChannel } from "./channel.js";
import { launch, type ServerProcess } from "./process.js";

const INSTALLS_OR_BUILDS =
  /(?:^|[\s/\\])(?:npx|bunx|pnpx|pnpm|yarn|npm|uvx?|pipx|docker|podman|cargo|go|mvn|gradlew?|dotnet|deno|jbang|make)(?:\.\w+)?\s/;

/** `given` holds the secrets that came by other ways than the command. */
export function stdioTarget(
  command: Command,
  start: (command: Command) => ServerProcess = launch,
  given: readonly Secret[] = [],
): Target {
  let secrets: Secret[] | undefined;
  return {
    transport: "stdio",
    address: command,
    // These are worked out on first use, so that they do not hold up the launch.
    get label() {
      return shown(commandPieces(command));
    },
    get secrets() {
      return (secrets ??= allSecrets([...given, ...commandSecrets(command)]));
    },
    needsWarmUp: INSTALLS_OR_BUILDS.test([command.run].flat().join(" ")),
    open: (events) => new StdioChannel(start(command), events),
  };
}
