import { narrowed, probe } from "../../harness/api.js";
import { mishapOf, usualReply } from "../traffic/mishap.js";
import { framingClauses } from "./support/stdio.js";

export default probe({
  id: "stdio/accepts-crlf",
  title: "A line that ends in CRLF is read like any other",
  fix: "Ignore a carriage return before the newline, as clients on Windows may write one.",
  needs: { transports: ["stdio"], turn: "harmful" },
  uses: { usualReply },
  clauses: framingClauses("COMPAT"),
  async check({ client, fail }) {
    const json = client.compose({ method: client.harmlessMethod, id: client.connection.nextId() });
    const mishap = await mishapOf(client, () => client.sendRaw(`${json}\r`));
    if (mishap)
      fail(
        narrowed("", mishap.kind),
        `Given a request that ends in CRLF, the server ${mishap.what}.`,
        ...mishap.exhibits,
      );
  },
});
