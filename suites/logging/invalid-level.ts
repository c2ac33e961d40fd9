import { Blocked, ERROR, expectError, Failure, META, probe, Unanswered } from "../../harness/api.js";
import { eraOf } from "../../schemas/revisions.js";
import { logRequests } from "./support/logs.js";
import { isUnrouted } from "../shared/served.js";
import { tryFaulty } from "../shared/modern.js";
import { describeAnswer } from "../shared/negotiation.js";
import { methodsFor, refusableRequests } from "../traffic/methods.js";

const LEVEL = "no-such-level";
const _meta = { [META.logLevel]: LEVEL };
const FAULTY = { faulty: "a request with an invalid log level" };

export default probe({
  id: "logging/invalid-level",
  title: "An invalid log level gives error -32602",
  fix: "Check the level against the eight that the spec names, and answer with JSON-RPC error -32602 for any other.",
  needs: { capability: "logging", turn: "harmful" },
  failsOnSilence: true,
  uses: { logRequests, requests: () => refusableRequests },
  clauses: [{ level: "SHOULD", at: "server/utilities/logging#error-handling" }],
  async check(context) {
    const { client, revision, requests } = context;
    const modern = eraOf(revision) === "modern";
    const reply = modern
      ? await client.request(client.harmlessMethod, { _meta }, FAULTY)
      : await client.request("logging/setLevel", { level: LEVEL }, FAULTY);
    const { method } = reply.request;
    if (isUnrouted(reply)) {
      throw new Blocked(`${method} is not routed${modern ? "" : ": see logging/set-level-served"}`);
    }
    expectError(`A ${method} with the log level "${LEVEL}"`, reply, ERROR.invalidParams);
    // To read such a level leniently, or to call the whole request invalid, is no fault.
    for (const level of context.hasRoom(4) ? (modern ? [3] : [3, undefined]) : []) {
      const params = modern ? { _meta: { [META.logLevel]: level } } : { level };
      const answer = await tryFaulty(client, method, params, FAULTY.faulty);
      const asked = `A ${method} with ${level ? "a number for a" : "no"} log level`;
      if (answer instanceof Unanswered) {
        if (answer.kind === "ended") throw answer;
      } else if (answer.error && answer.error.code !== ERROR.invalidRequest) {
        expectError(asked, answer, ERROR.invalidParams);
      }
    }
    const others = modern ? methodsFor("level", await requests(), context) : [];
    for (const other of others.filter((one) => one.method !== method)) {
      const answer = await tryFaulty(client, other.method, { ...other.params, _meta }, FAULTY.faulty);
      const asked = `A ${other.method} with the log level "${LEVEL}"`;
      if (answer instanceof Unanswered) throw new Failure(`${asked} got ${describeAnswer(answer)}.`, answer);
      expectError(asked, answer, ERROR.invalidParams);
    }
  },
});
