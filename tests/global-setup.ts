import { tsImport } from "tsx/esm/api";

/** Loaded as the build loads it: vitest unwraps the default exports of Ajv's modules, and Node does not. */
export async function setup() {
  await (await tsImport("../scripts/schemas/precompile.ts", import.meta.url)).precompileValidators();
}
