import {
  Blocked,
  ERROR,
  headerValue,
  isSuccess,
  NamedFailure,
  traffic,
  type Clause,
  type Client,
  type HeaderChanges,
  type HttpExchange,
  type PlannedCall,
  type ProbeContext,
} from "../../../harness/api.js";
import { headerTrials } from "../../traffic/header-faults.js";
import { answeredAlike, codeIn, describeOutcome } from "../../traffic/mirrored.js";
import { describeCall, sendCall, workingArguments, type MirroredArgument } from "./param-calls.js";

interface ParamFault {
  /** Reads on after the call. */
  readonly how: string;
  readonly sent: string | undefined;
  /** With other arguments than the usual ones, which the server may refuse for themselves. */
  readonly varied?: PlannedCall;
}

type FaultsOf = (argument: MirroredArgument) => ParamFault[];

/** Stops at the first fault that is not properly refused, since each such fault may run the tool. */
async function firstUnrefused(
  client: Client,
  working: readonly MirroredArgument[],
  faultsOf: FaultsOf,
): Promise<{ call: PlannedCall; how: string; exchange: HttpExchange } | undefined> {
  for (const argument of working) {
    for (const { how, sent, varied } of faultsOf(argument)) {
      const exchange = await sendCall(client, varied ?? argument.call, { [argument.header]: sent });
      const code = codeIn(exchange);
      if (exchange.status === 400 && code === ERROR.headerMismatch) continue;
      if (varied && (code !== undefined || !isSuccess(exchange))) continue;
      return { call: argument.call, how, exchange };
    }
  }
  return undefined;
}

const plainDifference = traffic({
  name: "a call with a different Mcp-Param",
  needs: { call: true },
  uses: { working: workingArguments },
  run: ({ client, working }) => firstUnrefused(client, working, (argument) => otherValues(argument).slice(0, 1)),
});

/** Each may run a tool, so none runs before a rule asks for it. */
export const PARAM_TRAFFIC = {
  working: () => workingArguments,
  plainDifference: () => plainDifference,
  tryFaults: headerTrials,
};

type ParamContext = ProbeContext<Clause, typeof PARAM_TRAFFIC>;

export async function expectRefused({ client, working, tryFaults }: ParamContext, faultsOf: FaultsOf): Promise<void> {
  const unrefused = await firstUnrefused(client, await working(), faultsOf);
  if (!unrefused) return;
  const { call, how, exchange } = unrefused;
  if (codeIn(exchange) !== undefined || !isSuccess(exchange)) {
    const standard = await tryFaults("other name");
    if (standard.some((trial) => trial.refused && answeredAlike(trial.exchange, exchange)))
      throw new Blocked("other headers are refused in the same wrong way: see http/modern-mismatch-error");
  }
  const due = `HTTP 400 with error ${ERROR.headerMismatch}`;
  throw new NamedFailure(
    `${how}, HTTP ${exchange.status ?? 0}`,
    `${describeCall(call, how)} got ${describeOutcome(exchange)} instead of ${due}.`,
    exchange,
  );
}

export function otherValues({ header, value }: MirroredArgument): ParamFault[] {
  const differs = (other: string, what = "another value"): ParamFault => ({
    how: `with ${what} in ${header} than in the body`,
    sent: headerValue(other),
  });
  if (typeof value === "boolean") return [differs(String(!value))];
  if (typeof value === "number") return [differs(String(value > 0 ? value - 1 : value + 1))];
  const recased = value === value.toUpperCase() ? value.toLowerCase() : value.toUpperCase();
  return [differs(`${value}-other`), ...(recased === value ? [] : [differs(recased, "another letter case")])];
}

/** A finer fault tells nothing new about a server that does not compare the header at all. */
export async function requireCompared(context: ParamContext): Promise<void> {
  if (await context.plainDifference())
    throw new Blocked("a plain difference is not properly refused either: see headers/param-matches");
}

/** Only a header error counts, since a tool may fail for reasons of its own. */
export async function expectAccepted(
  { client }: ProbeContext<Clause>,
  call: PlannedCall,
  how: string,
  headers: HeaderChanges = {},
): Promise<void> {
  const exchange = await sendCall(client, call, headers);
  if (codeIn(exchange) === ERROR.headerMismatch)
    throw new NamedFailure(how, `${describeCall(call, how)} got ${describeOutcome(exchange)}.`, exchange);
}
