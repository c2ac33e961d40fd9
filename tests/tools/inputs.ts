import { Inputs } from "../../harness/tools/inputs.js";
import { exampleOf } from "../../schemas/examples.js";
import { instanceCheck } from "../../schemas/instances.js";

export function inputsOf(properties, { base, ...rest } = {}) {
  const schema = { type: "object", properties, required: Object.keys(properties), ...rest };
  return new Inputs(schema, base ?? exampleOf(schema), instanceCheck(schema));
}
