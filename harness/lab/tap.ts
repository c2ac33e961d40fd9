import { dig } from "../basics/json.js";
import { HEADER } from "../transports/http/headers.js";
import type { Target } from "../transports/target.js";
import { EVENT_STREAM } from "../wire/http.js";

/** Notes what shows on any connection to a target, whoever opened it. */
export class Tap {
  readonly target: Target;
  /** The requests and notifications that the server sent. */
  readonly methods = new Set<unknown>();
  hasSessions = false;
  /** It keeps a stream open for what answers no request. */
  hasOwnStream = false;
  /** Of the last launch that was closed and had written any. */
  stderr = "";
  /** How long the first connection was waited on. */
  firstLifeMs: number | undefined;

  constructor(inner: Target) {
    this.target = {
      get transport() {
        return inner.transport;
      },
      label: inner.label,
      secrets: inner.secrets,
      needsWarmUp: inner.needsWarmUp,
      diagnose: (answer) => inner.diagnose?.(answer),
      outage: () => inner.outage?.(),
      stop: async () => inner.stop?.(),
      open: (events) => {
        const openedAt = performance.now();
        const channel = inner.open({
          ...events,
          frame: (frame) => {
            for (const message of [frame.value].flat()) this.methods.add(dig(message, "method"));
            events.frame(frame);
          },
          exchange: (exchange) => {
            this.hasSessions ||= HEADER.session.toLowerCase() in exchange.headers;
            this.hasOwnStream ||= exchange.purpose === "listen" && exchange.mediaType === EVENT_STREAM;
            events.exchange(exchange);
          },
        });
        return {
          ...(channel.http && { http: channel.http }),
          send: (frame) => channel.send(frame),
          destroy: () => channel.destroy(),
          close: async (patienceMs) => {
            this.firstLifeMs ??= Math.round(performance.now() - openedAt);
            const ending = await channel.close(patienceMs);
            this.stderr = ending.stderr || this.stderr;
            return ending;
          },
        };
      },
    };
  }
}
