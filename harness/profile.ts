import type { ServerProfile, Transport } from "../reports/report.js";
import { META } from "./compose.js";
import { dig, quote, type JsonObject } from "./json.js";
import { Unanswered } from "./outcomes.js";
import type { Session } from "./session.js";
import { resultIn, type Survey } from "./survey.js";

/** Who the server is, going by the survey and by the session of the newest revision that was run. */
export function profileOf(survey: Survey, newest: Session | undefined, transport: Transport): ServerProfile {
  const greetings = [
    newest?.greeting.reply,
    survey.discovery.supported,
    ...survey.handshakes.map(({ answer }) => answer),
  ];
  const info = greetings.map((answer) => infoIn(resultIn(answer))).find(Boolean);
  const text = (field: string): string | null => {
    const value = dig(info, field);
    return typeof value === "string" ? value : null;
  };
  const { revisions, unasked, era } = survey;
  const { supported } = survey.discovery;
  const ignoresDiscovery =
    era === "legacy" && supported instanceof Unanswered && supported.kind === "silence" && !survey.failedFallback;
  const { tools = [], prompts = [], resources = [], resourceTemplates = [] } = newest?.listings ?? {};
  return {
    name: text("name"),
    version: text("version"),
    transport,
    era,
    revisions,
    unasked,
    ceiling: revisions.at(-1) ?? null,
    capabilities: newest?.greeting.capabilities ?? {},
    tools,
    prompts,
    resources,
    resourceTemplates,
    observations: [
      ...survey.observations,
      ...[...(newest?.unfinishedCalls ?? [])].map(
        ([name, why]) => `The call of ${quote(name)} was not judged: ${why}.`,
      ),
      ...(ignoresDiscovery
        ? ["It ignores server/discover, so a dual-era client waits out a timeout before it falls back."]
        : []),
    ],
  };
}

function infoIn(result: JsonObject | undefined): unknown {
  return dig(result, "_meta", META.serverInfo) ?? result?.serverInfo;
}
