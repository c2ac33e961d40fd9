import { narrowed, probe } from "../../harness/api.js";
import { mishapOf, usualReply } from "../traffic/mishap.js";
import { framingClauses } from "./support/stdio.js";

export default probe({
  id: "stdio/accepts-split-line",
  title: "A request that arrives in two pieces is put together",
  fix: "Keep what a read of stdin leaves over until its newline arrives: one read is not one message.",
  needs: { transports: ["stdio"], turn: "harmful" },
  uses: { usualReply },
  clauses: framingClauses("COMPAT"),
  async check({ client, fail }) {
    const { connection, harmlessMethod: method } = client;
    const mishap = await mishapOf(client, async () => {
      const pacer = client.start(method);
      const json = client.compose({ method, id: connection.nextId() });
      const requests = connection.send(json, { unreadable: true, splitAt: Math.floor(json.length / 2) });
      // While the server answers the request ahead of it, the first piece is all that there is to read.
      await connection.replyTo(pacer, connection.graceMs);
      return requests;
    });
    if (mishap)
      fail(narrowed("", mishap.kind), `Given a request in two writes, the server ${mishap.what}.`, ...mishap.exhibits);
  },
});
