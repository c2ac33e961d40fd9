import type { ProbeReport, ServerProfile } from "../../reports/report.js";
import { declares } from "../wire/capabilities.js";
import type { Tap } from "./tap.js";

const REQUESTS = ["roots/list", "sampling/createMessage", "elicitation/create"];

/** What a legacy-only server has to change for 2026-07-28, by what it was seen to use. */
export function migrationOf(
  { capabilities, transport }: ServerProfile,
  tap: Tap,
): NonNullable<ProbeReport["migration"]> {
  const declared = (...paths: string[]): string | false => {
    const found = paths.filter((path) => declares(capabilities, path));
    return found.length > 0 && `it declares ${found.join(", ")}`;
  };
  const sent = (...methods: string[]): string | false => {
    const found = methods.filter((method) => tap.methods.has(method));
    return found.length > 0 && `it sends ${found.join(", ")}`;
  };
  const changes: [seen: string | false, change: string][] = [
    [
      "it opens only with initialize",
      "Serve server/discover, and read the version and the client's capabilities from each request's _meta.",
    ],
    ["it gives results", "Put resultType in every result."],
    [
      declared("tools", "prompts", "resources"),
      "Put ttlMs and cacheScope in lists and in what is read, and list the same for every connection.",
    ],
    [declared("resources"), "Answer a missing resource with error -32602, not -32002."],
    [
      declared("tools.listChanged", "prompts.listChanged", "resources.listChanged", "resources.subscribe"),
      "Serve subscriptions/listen, and announce changes only there.",
    ],
    [sent(...REQUESTS), "Send no request: return input_required from the call that needs the answer."],
    [sent("ping"), "Send no ping."],
    [
      sent("notifications/message") || declared("logging"),
      "Drop logging/setLevel, and log only for a request whose _meta has a logLevel.",
    ],
    [
      declared("tasks"),
      "Move tasks to the extension io.modelcontextprotocol/tasks, which has no tasks/result or tasks/list.",
    ],
    [transport === "http+sse" && "its transport is HTTP+SSE", "Serve Streamable HTTP."],
    [transport !== "stdio" && "it is served over HTTP", "Check the headers Mcp-Method and Mcp-Name against the body."],
    [
      tap.hasSessions && "it gives out an Mcp-Session-Id",
      "Keep no session: hand out a handle as a tool's result where calls share state.",
    ],
    [
      tap.hasOwnStream && "it answers GET with a stream",
      "Do without the GET stream, and without resuming by Last-Event-ID.",
    ],
  ];
  return changes.flatMap(([seen, change]) => (seen ? { change, seen } : []));
}
