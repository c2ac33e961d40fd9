import type { Call, Plant } from "./definition.js";
import { type Fields, INVALID_PARAMS, isObject, rpcError } from "./jsonrpc.js";
import { textResult } from "./tools.js";

export const FORM = {
  message: "Your name?",
  requestedSchema: { type: "object", properties: { name: { type: "string" } } },
};
export const LINK = { mode: "url", message: "Sign in", url: "https://example.com/sign-in", elicitationId: "e1" };
export const CALLS_ASK = { call: "ask" };

/** Lets the tool of `asksFor` be called again. */
export const ASK_READS: Plant = ({ tools }) => {
  for (const tool of tools) if (tool.name === "ask") tool.annotations = { readOnlyHint: true };
};

/** A tool called `ask`, which needs this of the client and asks in the manner of the era. */
export function asksFor(method: string, params: Fields = {}, since = "2025-06-18", ignoresMode = false): Plant {
  const capability = method.replace(/\/.*/, "");
  const mode = params.mode === "url" ? "url" : "form";
  const allows = (declared: unknown): boolean => {
    if (ignoresMode || capability !== "elicitation" || !isObject(declared)) return Boolean(declared);
    return mode in declared || (mode === "form" && !("url" in declared));
  };
  const run = async (_args: Fields, { peer, request, revision, params: given }: Call): Promise<Fields> => {
    const declared = allows(peer.clientCapabilities[capability]);
    if (revision < "2026-07-28") {
      if (!declared || revision < since) return textResult("Did without");
      return textResult(JSON.stringify((await peer.request(method, params, request)).result ?? "Refused"));
    }
    if (!declared) throw rpcError(-32021, "Missing capability", { requiredCapabilities: { [capability]: {} } });
    const { inputResponses = {} } = given;
    if (!isObject(inputResponses) || !Object.values(inputResponses).every(isObject)) {
      throw rpcError(INVALID_PARAMS, "inputResponses must be a map of results");
    }
    if (inputResponses.only) return textResult(JSON.stringify(inputResponses.only));
    return { resultType: "input_required", inputRequests: { only: { method, params } }, requestState: "first" };
  };
  return ({ tools }) => void tools.push({ name: "ask", inputSchema: { type: "object" }, run });
}
