import {
  allTraffic,
  HEADER,
  methodOf,
  monitor,
  quote,
  type HttpExchange,
  type StreamEvent,
} from "../../harness/api.js";
import { idOf, isStream, RESUMABLE, resumes } from "../shared/events.js";
import { STREAMABLE } from "../shared/http.js";
import { secondStream } from "./support/second-stream.js";

export default monitor({
  id: "streams/unique-event-ids",
  title: "Event ids are unique across a session's streams",
  fix: "Build each event id from the stream's own id and a counter, or send none.",
  needs: { transports: STREAMABLE },
  idle: "the server sent no event ids",
  uses: { allTraffic, secondStream },
  clauses: [{ ...RESUMABLE, level: "MUST", at: "basic/transports#resumability-and-redelivery" }],
  watch({ pass, fail }) {
    const seen = new Map<string, { stream: HttpExchange; gist: string | undefined }>();
    return {
      anyExchange(stream) {
        if (!isStream(stream)) return;
        const session = stream.request.headers[HEADER.session] ?? stream.headers[HEADER.session.toLowerCase()];
        for (const { id, frame } of eventsOf(stream)) {
          const gist = frame && JSON.stringify([idOf(frame), methodOf(frame)]);
          // A resumed stream may be primed with the id that it goes on from.
          if (!id || (resumes(stream) && !gist)) continue;
          const key = JSON.stringify([session, id]);
          const first = seen.get(key);
          const isReplay = first && first.gist === gist && [first.stream, stream].some(resumes);
          if (!first || isReplay) pass();
          else fail("", `Two events for one client have the id ${quote(id)}.`, ...new Set([first.stream, stream]));
          if (!isReplay) seen.set(key, { stream, gist });
        }
      },
    };
  },
});

/** The parser reports no event that has only an id, as priming may. */
function eventsOf({ events, text }: HttpExchange): Pick<StreamEvent, "id" | "frame">[] {
  const id = /^id: ?(.*)[\r\n]/m.exec(text)?.[1];
  return events.some((event) => event.id === id) ? events : [{ id, frame: undefined }, ...events];
}
