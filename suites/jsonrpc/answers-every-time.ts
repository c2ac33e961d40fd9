import { allTraffic, review } from "../../harness/api.js";
import { messageClauses } from "./support/envelope.js";

export default review({
  id: "jsonrpc/answers-every-time",
  title: "No reply is lost now and then",
  fix: "Look for a race, or for state that an earlier request left behind. The server's log may show the moment.",
  uses: { allTraffic },
  // The duty is a MUST, but a loss that cannot be repeated may be the machine's or the network's.
  clauses: messageClauses("COMPAT", "responses"),
  check({ record, fail }) {
    for (const { subject, loss } of record.intermittent)
      fail(subject, `${loss.message} The fault is intermittent: it did not show again on a fresh connection.`, loss);
  },
});
