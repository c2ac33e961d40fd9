import { narrowed, probe } from "../../harness/api.js";
import { mishapOf, usualReply } from "../traffic/mishap.js";
import { framingClauses } from "./support/stdio.js";

/** Past the 64 KB at which common line readers give up, and well within what a tool's arguments can be. */
const KILOBYTES = 100;

export default probe({
  id: "stdio/accepts-long-line",
  title: "A request of more than 64 KB gets a response",
  fix: "Let the line buffer grow; Go's bufio.Scanner and Python's asyncio streams stop at 64 KB by default.",
  needs: { transports: ["stdio"], turn: "harmful" },
  uses: { usualReply },
  clauses: framingClauses("COMPAT"),
  async check({ client, fail }) {
    const json = client.compose({ method: client.harmlessMethod, id: client.connection.nextId() });
    // White space makes its size the only thing to object to.
    const padded = `${json.slice(0, -1).padEnd(KILOBYTES * 1024)}}`;
    const mishap = await mishapOf(client, () => client.sendRaw(padded));
    // A server may set a limit, so long as the client learns which request was refused.
    if (mishap && mishap.kind !== "refused")
      fail(
        narrowed("", mishap.kind),
        `Given a request of ${KILOBYTES} KB, the server ${mishap.what}.`,
        ...mishap.exhibits,
      );
  },
});
