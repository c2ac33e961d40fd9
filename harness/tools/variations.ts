// What rules derive from an allowed call without `--fuzz`. It is loaded only when there is one.
import { listOr } from "../basics/json.js";
import type { PlannedCall } from "./calls.js";
import { inputsOf } from "./inputs.js";
import { invalidCallsOf, type InvalidCall } from "./invalid.js";

export { inTurns } from "./boundaries.js";
export { WRONG_TYPE } from "./invalid.js";

/** Those about an argument that the tool has. Many libraries drop any other, whatever schema they publish. */
export async function invalidArgumentsOf(call: PlannedCall): Promise<InvalidCall[]> {
  return invalidCallsOf(await inputsOf(call)).filter(({ varies }) => varies !== undefined);
}

/** The call with each other value of an enum or a flag. */
export async function choicesOf(call: PlannedCall): Promise<PlannedCall[]> {
  const inputs = await inputsOf(call);
  return Object.entries(inputs.properties).flatMap(([name, part]) =>
    inputs
      .alternatives(part)
      .flatMap((schema) => (schema.type === "boolean" ? [true, false] : listOr(schema.enum).slice(0, 20)))
      .filter((value) => value !== call.base[name] && inputs.allows({ ...call.base, [name]: value }))
      .map((value) => ({ ...call, arguments: { ...call.base, [name]: value }, expect: undefined })),
  );
}
