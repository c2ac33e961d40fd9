import { askedForInput, Blocked, callTool, loadVariations, mayRepeat, traffic } from "../../../harness/api.js";
import { eraOf } from "../../../schemas/revisions.js";

const MOST_CHOICES = 40;

/** A branch for each value that a read-only tool's schema lists. `--fuzz` goes further, and shrinks what it finds. */
export const otherChoices = traffic({
  name: "the calls with other enum values and flags",
  needs: { call: true },
  async run({ calls, settings, someOf, tryCall }) {
    const open = calls.filter((outcome) => mayRepeat(outcome) && !outcome.call.isGiven && !settings.calls.fuzz);
    const { choicesOf, inTurns } = await loadVariations();
    const steps = inTurns(await Promise.all(open.map(({ call }) => choicesOf(call))));
    try {
      for (const step of someOf(steps.slice(0, MOST_CHOICES))) await tryCall(step);
    } catch (thrown) {
      // A flag may well make a tool slow, and the run is complete without it.
      if (!(thrown instanceof Blocked)) throw thrown;
    }
  },
});

/** Two calls of one tool must keep their progress apart, and one token's digits are text. */
export const callsAtOnce = traffic({
  name: "two calls at once",
  needs: { call: true },
  async run({ client, calls }) {
    for (const outcome of calls) {
      if (outcome.afterProgressMs === undefined || askedForInput(outcome) || !mayRepeat(outcome)) continue;
      const tokens = [800_000 + client.connection.nextId(), String(700_000 + client.connection.nextId())];
      await Promise.all(
        tokens.map((progressToken) => callTool(client, outcome.call, { params: { _meta: { progressToken } } })),
      );
    }
  },
});

/** A modern client that cannot answer leaves the input out, which input/missing-asked-again tries. */
export const failedAsks = traffic({
  name: "the calls whose requests get an error",
  needs: { call: true },
  async run({ client, calls, tryCall }) {
    if (eraOf(client.revision) === "modern") return;
    for (const { call } of calls.filter(askedForInput).filter(mayRepeat))
      await tryCall({ ...call, answer: "fail", expect: undefined });
  },
});
