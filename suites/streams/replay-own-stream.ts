import {
  Blocked,
  fitsHeader,
  HEADER,
  holdsResponse,
  Missed,
  obstacleIn,
  probe,
  settlesWithin,
  Skip,
  type Frame,
  type HttpExchange,
} from "../../harness/api.js";
import { idOf, isStream, RESUMABLE } from "../shared/events.js";
import { STREAMABLE } from "../shared/http.js";
import { repeats } from "../traffic/methods.js";
import { usualReply } from "../traffic/mishap.js";

export default probe({
  id: "streams/replay-own-stream",
  title: "Resuming a stream replays no other stream's messages",
  fix: "Store each event with its stream, and replay only those of the stream that Last-Event-ID belongs to.",
  needs: { transports: STREAMABLE, turn: "harmful" },
  uses: { usualReply, repeats },
  clauses: [{ ...RESUMABLE, level: "MUST", at: "basic/transports#resumability-and-redelivery" }],
  async check({ client, calls, usualReply: usual, repeats: again, someOf, fail }) {
    const { connection } = client;
    const { listening } = client.http.streamable;
    const earlier = [usual, ...calls.map(({ last }) => last), ...again.map(({ reply }) => reply)];
    const replies = earlier.filter(({ request }) => connection.replyIfAny(request));
    while (replies.length < 2) replies.push(await client.request(client.harmlessMethod));
    const streams = [...replies.map(({ request }) => request.frame.http), listening].flatMap((stream) =>
      stream && firstIdOf(stream) ? stream : [],
    );
    if (streams.length === 0) throw new Skip("the server sent no event ids");
    const ids = streams.flatMap(({ events }) => [...new Set(events.flatMap(({ id }) => id || []))]);
    if (new Set(ids).size < ids.length)
      throw new Blocked("an event id does not tell its stream: see streams/unique-event-ids");

    let resumes = false;
    // The earliest of a request has the most after it. The standing one may be stored in another way.
    for (const own of someOf(streams.filter((stream, index) => index === 0 || stream === listening))) {
      if (own === listening) own.close();
      const replay = await client.open({ method: "GET", headers: { [HEADER.lastEventId]: firstIdOf(own) } });
      // A resumed stream may stay open, so a round trip marks the end of the replay.
      if (!(await settlesWithin(replay.finished, 10))) await client.sync().finally(() => replay.close());
      const obstacle = obstacleIn(replay);
      if (obstacle) throw new Missed(obstacle);
      if (!isStream(replay)) continue;
      resumes = true;
      const foreign = foreignIn(replay, own, streams);
      if (!foreign) continue;
      const what = holdsResponse(foreign) ? "the response to another request" : "a message of another stream";
      return fail(
        "",
        `Resuming ${own === listening ? "the GET" : "one request's"} stream replayed ${what}.`,
        own,
        replay,
        foreign,
      );
    }
    if (!resumes) throw new Skip("the server does not resume a finished stream");
  },
});

function firstIdOf({ events }: HttpExchange): string | undefined {
  return events.find(({ id }) => id && fitsHeader(id))?.id;
}

function foreignIn(replay: HttpExchange, own: HttpExchange, streams: readonly HttpExchange[]): Frame | undefined {
  const others = new Set(
    streams.filter((stream) => stream !== own).flatMap(({ events }) => events.map(({ id }) => id)),
  );
  const ownId = String(idOf(own.carries));
  return replay.events.find(({ id, frame }) => {
    const answers = frame && holdsResponse(frame) ? idOf(frame) : undefined;
    if (typeof answers === "string" || typeof answers === "number") return String(answers) !== ownId;
    return frame?.value !== undefined && id && others.has(id);
  })?.frame;
}
