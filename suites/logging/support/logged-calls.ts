import { callTool, mayRepeat, META, traffic, type CallOutcome, type PlannedCall } from "../../../harness/api.js";
import { eraOf } from "../../../schemas/revisions.js";
import { isLog, logRequests } from "./logs.js";

export const QUIET_LEVEL = "error";

/** Calls the read-only tools at the lowest level. Gives how those that logged went at a higher one. */
export const loggedCalls = traffic({
  name: "the calls with a log level",
  needs: { call: true },
  uses: { logRequests },
  async run({ client, calls, logRequests: levelsSet }) {
    const isModern = eraOf(client.revision) === "modern";
    const quiet: CallOutcome[] = [];
    const callAt = (level: string, call: PlannedCall) =>
      callTool(client, call, { params: { _meta: isModern ? { [META.logLevel]: level } : {} } });
    const logging: PlannedCall[] = [];
    for (const first of calls.filter(mayRepeat))
      if ((isModern ? await callAt("debug", first.call) : first).during.some(isLog)) logging.push(first.call);
    if (logging.length === 0 || levelsSet.length === 0) return quiet;
    if (!isModern && (await client.request("logging/setLevel", { level: QUIET_LEVEL })).error) return quiet;
    for (const call of logging) quiet.push(await callAt(QUIET_LEVEL, call));
    // A level that sticks shows best if it is the lowest.
    if (isModern) for (const call of logging) await callAt("debug", call);
    else await client.request("logging/setLevel", { level: "debug" });
    return quiet;
  },
});
