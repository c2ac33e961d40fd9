import { allTraffic, monitor, type HttpExchange } from "../../harness/api.js";
import { isStream, methodCarried, NO_STREAM, SENDING } from "../shared/events.js";
import { STREAMABLE } from "../shared/http.js";

function isPrimed({ events, text }: HttpExchange): boolean {
  const firstMessage = events.findIndex(({ frame }) => frame);
  const before = firstMessage < 0 ? events : events.slice(0, firstMessage);
  // An id alone primes a client just as well, but makes no event.
  const [head = ""] = text.replace(/\r\n?/g, "\n").split(/^data:/m);
  return before.some(({ id, data }) => id && data.trim() === "") || /^id:.+\n(?:.+\n)*\n/m.test(head);
}

export default monitor({
  id: "streams/priming",
  title: "A request's stream begins with an event that has an id and empty data",
  fix: "Begin each stream with an `id` and an empty `data` field (in the SDKs, configure an event store), or answer in plain JSON.",
  needs: { transports: STREAMABLE },
  idle: NO_STREAM,
  uses: { allTraffic },
  clauses: [{ since: "2025-11-25", until: "2025-11-25", level: "SHOULD", at: SENDING }],
  watch: ({ pass, fail }) => ({
    exchange(stream) {
      const method = methodCarried(stream);
      // No revision is agreed yet when the stream for initialize begins.
      if (stream.purpose !== "message" || !isStream(stream) || method === "initialize" || stream.frames.length === 0)
        return;
      if (isPrimed(stream)) pass();
      else
        fail(
          "",
          "A request's stream did not begin with a priming event, so a client that loses it cannot resume.",
          stream,
        );
    },
  }),
});
