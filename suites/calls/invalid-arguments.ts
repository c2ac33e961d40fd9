import {
  isReadOnly,
  listOr,
  monitor,
  objectOr,
  quote,
  succeeded,
  traffic,
  type JsonObject,
  type PlannedCall,
} from "../../harness/api.js";
import type { Revision } from "../../schemas/revisions.js";
import { argumentsIn, toolIn } from "../shared/trials.js";
import { checkerFor } from "./support/instances.js";

/** No library coerces an object into a scalar or a list, nor a word into an object. */
const WRONG_VALUES = [{ invalid: true }, "invalid"];
const MOST_TRIES = 20;

/** No argument is ever left out, and an optional one may be a safeguard: a lax tool could do more without it. */
async function spoil(call: PlannedCall, revision: Revision): Promise<{ name: string; args: JsonObject } | undefined> {
  const schema = objectOr(call.tool.inputSchema);
  const optional = isReadOnly(call) ? Object.keys(objectOr(schema.properties)) : [];
  const names = [...listOr(schema.required), ...optional].filter((name) => typeof name === "string");
  if (names.length === 0) return undefined;
  const check = await checkerFor(schema, revision);
  for (const name of names.slice(0, MOST_TRIES)) {
    for (const wrong of WRONG_VALUES) {
      const args = { ...call.arguments, [name]: wrong };
      if (check(args)?.[0]?.path[0] === name) return { name, args };
    }
  }
  return undefined;
}

const invalidCall = traffic({
  name: "a call with an invalid argument",
  needs: { call: true },
  async run({ client, calls, tryCall }) {
    // A tool that fails anyway would show nothing by failing again.
    const working = calls.filter(({ last }) => succeeded(last)).map(({ call }) => call);
    for (const call of working.sort((a, b) => Number(isReadOnly(b)) - Number(isReadOnly(a)))) {
      const spoiled = await spoil(call, client.revision);
      if (!spoiled) continue;
      const fault = `${quote(spoiled.args[spoiled.name])} as ${quote(spoiled.name)}`;
      return void (await tryCall({ ...call, arguments: spoiled.args, answer: undefined, fault }));
    }
  },
});

export default monitor({
  id: "calls/invalid-arguments",
  title: "A call that breaks the tool's inputSchema is reported as an error",
  fix: "Check the arguments against inputSchema before running the tool, and answer with a result that has isError and says what is wrong, so that the model can correct its call.",
  needs: { capability: "tools", call: true },
  uses: { invalidCall },
  idle: "no tool that succeeded has an argument to get wrong",
  // Validating is a MUST, but refusing has no key word, and a server may validate by repairing the input.
  clauses: [{ level: "SHOULD", at: "server/tools#security-considerations" }],
  watch: ({ pass, fail }) => ({
    trial(trial) {
      const { step, result, complaint, exception, exhibits, harm } = trial;
      const subject = toolIn(trial);
      if (!step.fault || harm) return;
      if (result)
        fail(subject, `The ${subject} reported success for ${step.fault}, which its inputSchema forbids.`, ...exhibits);
      else if (exception && step.generated)
        fail(
          subject,
          `The ${subject} ran on ${argumentsIn(trial)}, which its inputSchema forbids, and threw.`,
          ...exhibits,
        );
      else if (complaint !== undefined) pass();
    },
  }),
});
