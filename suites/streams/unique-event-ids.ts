import { allTraffic, HEADER, monitor, quote, type HttpExchange } from "../../harness/api.js";
import { isStream, RESUMABLE } from "../shared/events.js";
import { STREAMABLE } from "../shared/http.js";

export default monitor({
  id: "streams/unique-event-ids",
  title: "Event ids are unique across a session's streams",
  fix: "Build each event id from the stream's own id and a counter, or send none.",
  needs: { transports: STREAMABLE },
  idle: "the server sent no event ids",
  uses: { allTraffic },
  clauses: [{ ...RESUMABLE, level: "MUST", at: "basic/transports#resumability-and-redelivery" }],
  watch({ pass, fail }) {
    const seen = new Map<string, HttpExchange>();
    return {
      exchange(stream) {
        // A replay repeats ids by design.
        if (stream.purpose === "resume" || !isStream(stream)) return;
        const session = stream.request.headers[HEADER.session] ?? stream.headers[HEADER.session.toLowerCase()];
        for (const { id } of stream.events) {
          if (!id) continue;
          const key = JSON.stringify([session, id]);
          const first = seen.get(key);
          if (first) fail("", `Two events for one client have the id ${quote(id)}.`, ...new Set([first, stream]));
          else pass();
          seen.set(key, stream);
        }
      },
    };
  },
});
