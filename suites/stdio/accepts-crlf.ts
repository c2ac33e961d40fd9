import { probe } from "../../harness/rule.js";
import { narrowed } from "../../harness/subject.js";
import { mishapOf } from "../shared/mishap.js";
import { framingClauses } from "../shared/stdio.js";

export default probe({
  id: "stdio/accepts-crlf",
  title: "A line that ends in CRLF is read like any other",
  fix: "Ignore a carriage return before the newline, as clients on Windows may write one.",
  needs: { transports: ["stdio"], turn: "harmful" },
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
