import { ERROR, Skip, type Reply } from "../../harness/api.js";
import type { Sample } from "../traffic/samples.js";
import { isUnrouted } from "./served.js";

/** Some servers give -32601 for a missing item too, so only that answer for every sample shows a missing handler. */
export function noneRouted(samples: readonly Sample[]): boolean {
  return samples.length > 0 && samples.every(({ reply }) => isUnrouted(reply));
}

/** A server may want input or a client capability before it looks at what was asked for. */
export function skipIfDeferred({ result, error }: Reply): void {
  if (result?.resultType === "input_required" || error?.code === ERROR.missingCapability) {
    throw new Skip("the server asks for more before it answers");
  }
}
