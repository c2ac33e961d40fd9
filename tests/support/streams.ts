import { LEGACY, revisionsIn } from "../../schemas/revisions.js";
import { editEvent, onHttp, speaks } from "../reference/index.js";

export const RESUMABLE = { since: "2025-03-26", until: "2025-11-25" } as const;

export const legacyOnly = speaks(...revisionsIn(LEGACY));

/** Rewrites the events that hold a message, and leaves priming and the endpoint alone. */
export const editMessageEvent = (edit) =>
  editEvent((text, event, exchange) => (/^[[{]/.test(event.data) ? edit(text, event, exchange) : undefined));

/** In these revisions, closes the POST after an event with an id, and keeps the response for the resumed GET. */
export const pollsFor = (method, revisions, retry = "retry: 5\n") => [
  editEvent((text, event, { json, headers, response }) => {
    if (json?.method !== method || !revisions.includes(headers["mcp-protocol-version"])) return undefined;
    if (event.data === "") return retry + text;
    // Before 2025-11-25 nothing primes the stream, so this names the place before its first event.
    if (event.id?.endsWith("_0")) response.write(`id: ${event.id}_before\n${retry}data:\n\n`);
    return "";
  }),
  onHttp((exchange, next, sessions) => {
    const first = /^(.*)_before$/.exec(exchange.headers["last-event-id"] ?? "")?.[1];
    if (!first) return next();
    const streams = sessions.get(exchange.headers["mcp-session-id"] ?? "")?.streams ?? [];
    exchange.openStream();
    for (const event of streams.find(({ sent }) => sent[0]?.id === first)?.sent ?? []) exchange.writeEvent(event);
    return exchange.response.end();
  }),
];
