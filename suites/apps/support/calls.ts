import { objectsIn, Skip, succeeded, type CallOutcome, type Reply } from "../../../harness/api.js";
import { viewUriOf } from "../../../schemas/extensions.js";

/** The calls of tools with a view that gave their output, of which there is at least one. */
export function viewCalls(calls: readonly CallOutcome[]): CallOutcome[] {
  const found = calls.filter(({ call, last }) => viewUriOf(call.tool) !== undefined && succeeded(last));
  if (found.length === 0) throw new Skip("no tool with a view gave a result");
  return found;
}

/** Content that is no list is the finding of tools/call-shape. */
export function saysNothing({ result }: Reply): boolean {
  const isBlank = ({ text }: { text?: unknown }): boolean => typeof text === "string" && text.trim() === "";
  return Array.isArray(result?.content) && objectsIn(result.content).every(isBlank);
}
