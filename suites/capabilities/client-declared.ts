import { allTraffic, declares, monitor, type JsonObject } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { asksIn } from "../shared/asks.js";
import { OPERATION } from "../shared/negotiation.js";
import { narrowCalls, narrowFetches } from "../traffic/other-clients.js";

const NEEDED = new Map([
  ["roots/list", "roots"],
  ["sampling/createMessage", "sampling"],
  ["elicitation/create", "elicitation"],
  ["tasks/get", "tasks"],
  ["tasks/result", "tasks"],
  ["tasks/list", "tasks.list"],
  ["tasks/cancel", "tasks.cancel"],
]);

export default monitor({
  id: "capabilities/client-declared",
  title: "The server asks only for what the client declared",
  fix: "Look at the client's capabilities before asking for roots, sampling or elicitation, and do without when one is absent.",
  idle: "the server asked the client for nothing",
  uses: { allTraffic, narrowCalls, narrowFetches },
  clauses: [...OPERATION, { ...MODERN, level: "MUST", at: "basic/patterns/mrtr#server-requirements-basic-workflow" }],
  watch: (context) => ({
    message(message) {
      for (const { method, params, declared } of asksIn(message, context)) {
        const capability = NEEDED.get(method);
        if (!capability) continue;
        context.pass();
        const parts = context.revision >= "2025-11-25" ? partsUsed(capability, params, declared) : [];
        if (params.task && context.revision === "2025-11-25") parts.push(`tasks.requests.${method.replace("/", ".")}`);
        const missing = [capability, ...parts].find((path) => !declares(declared, path));
        if (missing)
          context.fail(missing, `The server asked for ${method}, but the client did not declare ${missing}.`, message);
      }
    },
  }),
});

function partsUsed(capability: string, params: JsonObject, declared: unknown): string[] {
  if (capability === "sampling") return params.tools || params.toolChoice ? ["sampling.tools"] : [];
  if (capability !== "elicitation") return [];
  if (params.mode === "url") return ["elicitation.url"];
  // A client that names no mode supports forms.
  return declares(declared, "elicitation.url") ? ["elicitation.form"] : [];
}
