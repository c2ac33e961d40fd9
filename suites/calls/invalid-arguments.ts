import { isReadOnly, loadVariations, mayRepeat, monitor, succeeded, traffic } from "../../harness/api.js";
import { argumentsIn, toolIn } from "../shared/trials.js";

const MOST_CALLS = 60;

const invalidCalls = traffic({
  name: "the calls with an invalid argument",
  needs: { call: true },
  async run({ calls, tryCall, someOf }) {
    const { invalidArgumentsOf, inTurns, WRONG_TYPE } = await loadVariations();
    // A tool that fails anyway would show nothing by failing again.
    const working = calls.filter(({ last }) => succeeded(last));
    const spoil = async ({ call }: (typeof calls)[number]) =>
      (await invalidArgumentsOf(call)).map((invalid) => ({ ...call, ...invalid, answer: undefined }));
    const harmless = inTurns(await Promise.all(working.filter(mayRepeat).map(spoil)));
    for (const step of someOf(harmless.slice(0, MOST_CALLS))) await tryCall(step);
    if (harmless.length > 0) return;

    // Any other tool gets one call. A lax one could do more without an argument, or with an optional one spoiled.
    for (const outcome of working.sort((a, b) => Number(isReadOnly(b.call)) - Number(isReadOnly(a.call)))) {
      const step = (await spoil(outcome)).find(
        ({ fault, varies }) =>
          fault.startsWith(WRONG_TYPE) &&
          (isReadOnly(outcome.call) || outcome.call.required.some((name) => name === varies)),
      );
      if (step) return void (await tryCall(step));
    }
  },
});

export default monitor({
  id: "calls/invalid-arguments",
  title: "A call that breaks the tool's inputSchema is reported as an error",
  fix: "Check the arguments against inputSchema before running the tool, and answer with a result that has isError and says what is wrong, so that the model can correct its call.",
  needs: { capability: "tools", call: true },
  uses: { invalidCalls },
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
