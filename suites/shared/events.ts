import {
  dig,
  EVENT_STREAM,
  HEADER,
  isSuccess,
  methodOf,
  narrowed,
  quote,
  withoutContent,
  type Clause,
  type Frame,
  type HttpExchange,
  type Listeners,
  type Message,
  type MonitorContext,
} from "../../harness/api.js";
import type { Level } from "../../reports/report.js";

export const HTTP_SSE = ["http+sse"] as const;
export const NO_STREAM = "the server opened no event stream that the rule applies to";

/** The revisions whose Streamable HTTP has GET streams and resumption. */
export const RESUMABLE = { since: "2025-03-26", until: "2025-11-25" } as const;
export const SENDING = "basic/transports#sending-messages-to-the-server";
export const RECEIVING = "basic/transports/streamable-http#receiving-messages";

/** Only 2024-11-05 defines HTTP+SSE. Later revisions bind no server on it, but its clients expect the same. */
export function sseClauses(level: Level): Clause[] {
  return [
    { until: "2024-11-05", level, at: "basic/transports#http-with-sse" },
    { ...RESUMABLE, level: "COMPAT", at: "basic/transports#backwards-compatibility" },
  ];
}

export function isStream(exchange: HttpExchange | undefined): boolean {
  return exchange !== undefined && isSuccess(exchange) && exchange.mediaType === EVENT_STREAM;
}

export function resumes({ request }: HttpExchange): boolean {
  return request.method === "GET" && HEADER.lastEventId in request.headers;
}

export function methodCarried({ carries }: HttpExchange): string | undefined {
  const method = methodOf(carries);
  return typeof method === "string" ? method : undefined;
}

export function idOf(frame: Frame | undefined): unknown {
  return dig(frame?.value, "id");
}

/** For a response that came on a resumed stream, the POST that the server had closed before it. */
export function closedEarly(message: Message): HttpExchange | undefined {
  const post = message.kind === "reply" && message.frame.http?.purpose === "resume" && message.request.frame.http;
  return post && post.end === "complete" ? post : undefined;
}

type StreamFault = (stream: HttpExchange) => { kind: string; message: string; frame?: Frame } | undefined;

/** Judges each stream that carried anything. */
export function watchStreams(...faults: StreamFault[]): (context: MonitorContext<Clause>) => Listeners {
  return ({ pass, fail }) => ({
    exchange(stream) {
      if (!isStream(stream)) return;
      const fault = faults.map((find) => find(stream)).find(Boolean);
      if (fault) fail(narrowed("", fault.kind), fault.message, fault.frame ?? stream);
      else if (stream.frames.length > 0) pass();
    },
  });
}

export const noiseInData: StreamFault = ({ frames }) => {
  const frame = frames.find(({ value }) => value === undefined);
  return (
    frame && {
      kind: "noise in an event",
      frame,
      message: `A message event holds ${quote(withoutContent(frame.text))}, which is not a JSON-RPC message.`,
    }
  );
};

/** Other event types are free to use, even for a copy of a message. */
export const wrongEventType: StreamFault = ({ events, frames }) => {
  const proper = new Set(events.map(({ frame }) => frame?.text));
  const lost = new Set(frames.map(({ text }) => text).filter((text) => !proper.has(text)));
  const event = events.find(({ data }) => lost.has(data));
  return (
    event && {
      kind: "wrong event type",
      message: `A response came in an event of type ${quote(event.type)}, which clients ignore.`,
    }
  );
};

export const brokenFraming: StreamFault = ({ strayLine, endsMidEvent, events }) => {
  if (strayLine !== undefined && !events.some(({ data }) => data === strayLine))
    return {
      kind: "no data field",
      message: `The line ${quote(withoutContent(strayLine))} does not begin with "data:", so clients ignore it.`,
    };
  if (endsMidEvent && events.at(-1)?.frame?.value !== undefined)
    return {
      kind: "unfinished event",
      message: "The stream ended with no blank line after its last message, so clients drop that message.",
    };
  return undefined;
};
