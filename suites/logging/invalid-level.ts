import { Blocked, ERROR, expectError, META, probe } from "../../harness/api.js";
import { eraOf } from "../../schemas/revisions.js";
import { logRequests } from "./support/logs.js";
import { isUnrouted } from "../shared/served.js";

const LEVEL = "no-such-level";
const FAULTY = { faulty: "a request with an invalid log level" };

export default probe({
  id: "logging/invalid-level",
  title: "An invalid log level gives error -32602",
  fix: "Check the level against the eight that the spec names, and answer with JSON-RPC error -32602 for any other.",
  needs: { capability: "logging", turn: "harmful" },
  failsOnSilence: true,
  uses: { logRequests },
  clauses: [{ level: "SHOULD", at: "server/utilities/logging#error-handling" }],
  async check({ client, revision }) {
    const modern = eraOf(revision) === "modern";
    const reply = modern
      ? await client.request(client.harmlessMethod, { _meta: { [META.logLevel]: LEVEL } }, FAULTY)
      : await client.request("logging/setLevel", { level: LEVEL }, FAULTY);
    const { method } = reply.request;
    if (isUnrouted(reply)) {
      throw new Blocked(`${method} is not routed${modern ? "" : ": see logging/set-level-served"}`);
    }
    expectError(`A ${method} with the log level "${LEVEL}"`, reply, ERROR.invalidParams);
  },
});
