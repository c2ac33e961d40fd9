import type { Protocol } from "../../schemas/protocol.js";
import { NAME } from "../basics/version.js";
import type { Target } from "../transports/target.js";
import type { Exhibit } from "../wire/outcomes.js";
import { Curl } from "./curl.js";
import { pipeLine } from "./pipe.js";
import { openingAlone, replaysOf, type Replay } from "./replay.js";
import { Shell } from "./shell.js";

export type Reproducer = (exhibits: readonly Exhibit[], rule: string) => string;

const LONGEST_LINE = 16_000;

/** Only another sign-in can send it again, as it can what went through a browser and left no exchange. */
function isOneOff(exhibit: Exhibit): boolean {
  return "purpose" in exhibit ? exhibit.request.oneOff === true : "kind" in exhibit && "text" in exhibit;
}

/** Gives a function that turns a finding's exhibits into a POSIX shell line, if the server can be reached by hand. */
export function reproducerFor(
  target: Pick<Target, "transport" | "secrets" | "address" | "site">,
  protocol: Protocol,
): Reproducer | undefined {
  const { address, secrets } = target;
  if (!address) return undefined;
  return (exhibits, rule) => {
    const shell = new Shell(secrets);
    const flags = target.site?.signsInWith;
    if (flags && !("run" in address) && exhibits.some(isOneOff)) {
      const words = ["--url", address.url.origin + address.url.pathname, ...flags, "--rule", rule];
      return `npx ${NAME} ${words.map((word) => (/^--[a-z-]+$/.test(word) ? word : shell.word(word))).join(" ")}`;
    }
    const write = (replay: Replay): string => {
      if ("run" in address) return pipeLine(replay, address, shell);
      const curl = new Curl(replay, address, protocol, shell);
      return target.transport === "http+sse" ? curl.sse() : curl.streamable();
    };
    const line = replaysOf(exhibits, protocol).map(write).join("; ");
    if (line.length <= LONGEST_LINE) return line;
    return `${write(openingAlone(protocol))}; echo 'This is only the opening: what follows it is too long for a line.'`;
  };
}
