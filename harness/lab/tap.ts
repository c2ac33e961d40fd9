import { dig } from "../json.js";
import type { Target } from "../wire.js";

/** Notes what shows on any connection to a target, whoever opened it. */
export class Tap {
  readonly target: Target;
  /** The requests and notifications that the server sent. */
  readonly methods = new Set<unknown>();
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
      diagnose: (failure) => inner.diagnose?.(failure),
      outage: () => inner.outage?.(),
      stop: async () => inner.stop?.(),
      open: (events) => {
        const openedAt = performance.now();
        const wire = inner.open({
          ...events,
          frame: (frame) => {
            for (const message of [frame.value].flat()) this.methods.add(dig(message, "method"));
            events.frame(frame);
          },
        });
        return {
          ...(wire.http && { http: wire.http }),
          send: (frame) => wire.send(frame),
          destroy: () => wire.destroy(),
          close: async (patienceMs) => {
            this.firstLifeMs ??= Math.round(performance.now() - openedAt);
            const ending = await wire.close(patienceMs);
            this.stderr = ending.stderr || this.stderr;
            return ending;
          },
        };
      },
    };
  }
}
