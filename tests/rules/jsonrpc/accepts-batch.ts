import { onEndOfInput, onInput, type Peer } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const onBatch = (react: (batch: { id?: number; method: string }[], peer: Peer) => unknown) =>
  onInput((line, peer, next) => (line.startsWith("[{") ? react(JSON.parse(line), peer) : next()));
const error = { code: -32600, message: "No batches" };

export default cases({
  legal: {
    "responses one by one, in reverse": {
      plant: onBatch((batch, peer) => Promise.all(batch.reverse().map((call) => peer.receive(call)))),
    },
    "responses that are still under way when the input ends": {
      plant: [
        onBatch((batch, { state }) => void (state.batch ??= []).push(...batch)),
        onEndOfInput(async (peer, next) => {
          await Promise.all((peer.state.batch ?? []).map((call) => peer.receive(call)));
          return next();
        }),
      ],
    },
  },
  fails: {
    "a stop at the first notification": {
      plant: onBatch(async (batch, peer) => {
        for (const call of batch)
          if (call.id) await peer.receive(call);
          else return;
      }),
      says: /no response. Without the notifications/,
    },
    "a stop at the first error": {
      plant: onBatch((batch, peer) =>
        peer.receive(batch[0].method.includes("nonexistent") ? batch.slice(0, 1) : batch),
      ),
      says: /whose first request fails, the server sent no response to ping/,
    },
    silence: { plant: onBatch(() => {}), says: /sent no response/ },
    "one error for the whole": {
      plant: onBatch((_batch, peer) => peer.refuse(-32600, "No")),
      says: /refused it with error -32600 \("No"\)/,
    },
    "an error for each request": {
      plant: onBatch((batch, peer) => batch.map(({ id }) => id && peer.send({ jsonrpc: "2.0", id, error }))),
      says: /error -32600/,
    },
    "only the first request": {
      plant: onBatch((batch, peer) => peer.receive(batch.find(({ id }) => id))),
      says: /only 1 of the 2/,
    },
    "waiting for a response to the notification": {
      plant: onBatch(
        (batch, peer) => batch.every(({ id }) => id) && Promise.all(batch.map((call) => peer.receive(call))),
      ),
      says: /no response. Without the notifications, it answers/,
    },
    "an exit": { plant: onBatch((_batch, peer) => peer.exit(1)), says: /exited with code 1/ },
  },
});
