import { Blocked, dig, fitsHeader, HEADER, holdsResponse, Missed, obstacleIn, probe, Skip } from "../../harness/api.js";
import { isStream, RESUMABLE } from "../shared/events.js";
import { STREAMABLE } from "../shared/http.js";
import { onThisConnection, usualReply } from "../traffic/mishap.js";

export default probe({
  id: "streams/replay-own-stream",
  title: "Resuming a stream replays no other stream's messages",
  fix: "Store each event with its stream, and replay only those of the stream that Last-Event-ID belongs to.",
  needs: { transports: STREAMABLE, turn: "harmful" },
  uses: { usualReply },
  clauses: [{ ...RESUMABLE, level: "MUST", at: "basic/transports#resumability-and-redelivery" }],
  async check({ client, usualReply, fail }) {
    const own = await onThisConnection(client, usualReply);
    const lastEventId = own.request.frame.http?.events.find(({ id }) => id)?.id;
    if (!lastEventId || !fitsHeader(lastEventId)) throw new Skip("the server sent no event ids");
    const other = await client.request(client.harmlessMethod);
    if (other.frame.http?.events.some(({ id }) => id === lastEventId))
      throw new Blocked("an event id does not tell its stream: see streams/unique-event-ids");

    const replay = await client.open({ method: "GET", headers: { [HEADER.lastEventId]: lastEventId } });
    // A resumed stream may stay open, so a round trip marks the end of the replay.
    await client.sync().finally(() => replay.close());
    const obstacle = obstacleIn(replay);
    if (obstacle) throw new Missed(obstacle);
    if (!isStream(replay)) throw new Skip("the server does not resume a finished stream");
    const foreign = replay.frames.find(
      (frame) => holdsResponse(frame) && dig(frame.value, "id") === other.request.body.id,
    );
    if (foreign)
      fail("", "Resuming one request's stream replayed the response to another request.", own, replay, foreign);
  },
});
