import { Blocked, expectError, probe } from "../../harness/api.js";
import { foreignRead } from "../traffic/missing-resource.js";
import { skipIfDeferred } from "../shared/routing.js";

export default probe({
  id: "resources/uri-required",
  title: "A read without a URI gets an error",
  fix: "Check that params.uri is a string before using it, and answer with error -32602 if it is not.",
  needs: { capability: "resources", turn: "harmful" },
  failsOnSilence: true,
  uses: { missing: foreignRead },
  // The request is the client's fault, and no text names a code for it.
  clauses: [{ level: "SHOULD", at: "server/resources#error-handling" }],
  async check({ client, missing }) {
    const reply = await client.request("resources/read", {}, { faulty: "a resources/read without a uri" });
    skipIfDeferred(reply);
    if (missing.result && reply.result) throw new Blocked("any read gets a result: see resources/not-found");
    expectError("A resources/read without a uri", reply);
  },
});
