import {
  askedForInput,
  callRequest,
  deferred,
  expectResult,
  Failure,
  keepUnanswered,
  mayRepeat,
  probe,
  Skip,
  Unanswered,
  type Answer,
  type Call,
  type Client,
  type PlannedCall,
} from "../../harness/api.js";
import { LEGACY } from "../../schemas/revisions.js";

export default probe({
  id: "input/ping-answered",
  title: "A ping is answered while the server waits for the client's input",
  fix: "Keep serving requests while one of your own is open. A user may take minutes over a form, and a client drops a server that misses its pings.",
  needs: { capability: "tools", call: true },
  clauses: [{ ...LEGACY, level: "MUST", at: "basic/utilities/ping#behavior-requirements" }],
  async check({ client, calls }) {
    const asking = calls.filter(askedForInput).filter(mayRepeat);
    if (asking.length === 0) throw new Skip("no read-only tool asked for input");
    if (!client.greeting.answersPing) throw new Skip("the server answers no ping");
    let isJudged = false;
    for (const outcome of asking) {
      const tried = await pingWhileAsked(client, outcome.call);
      if (!tried) continue;
      const [call, ask, answer] = tried;
      isJudged = true;
      if (answer instanceof Unanswered) {
        if (answer.kind !== "silence" || answer.excuse) throw answer;
        // A server that has stopped for good has another fault.
        await client.sync();
        throw new Failure(`The server answered no ping while its ${ask.method} was open.`, call, ask, answer);
      }
      expectResult(`While the server's ${ask.method} was open, ping`, answer);
    }
    if (!isJudged) throw new Skip("no tool asked for input a second time");
  },
});

/** Holds back the answer to the server's request until a ping has had its time, and sees the call through. */
async function pingWhileAsked(client: Client, planned: PlannedCall): Promise<[Call, Call, Answer] | undefined> {
  const { connection } = client;
  const asked = deferred<Call>();
  const held: (() => void)[] = [];
  connection.holdAnswer = (request, send) => {
    if (request.method === "ping") return send();
    held.push(send);
    asked.resolve(request);
  };
  const call = client.start("tools/call", ...callRequest(client, planned));
  const ended = connection.replyTo(call, 3 * connection.timeoutMs).then(() => undefined);
  try {
    const ask = await Promise.race([asked.promise, ended]);
    return ask && [call, ask, await client.request("ping").catch(keepUnanswered)];
  } finally {
    connection.holdAnswer = undefined;
    for (const send of held) send();
    await ended;
  }
}
