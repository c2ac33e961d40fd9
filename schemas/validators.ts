import { compileFunction } from "node:vm";
import type { Validator } from "./violations.js";

/** A module that the build writes to `compiled/`: by definition name, Ajv's standalone code as CommonJS. */
export interface Compiled {
  readonly default: Readonly<Record<string, string>>;
}

/** By source, since revisions have many definitions in common. */
const modules = new Map<string, ReturnType<typeof compileFunction>>();

/** Gives each validator on demand. A run uses few of them, and parsing all would take longer than its checks. */
export function validatorsIn({ default: sources }: Compiled): (name: string) => Validator {
  const loaded = new Map<string, Validator>();
  const load = (name: string): Validator => {
    const source = (Object.hasOwn(sources, name) && sources[name]) || "";
    const run = modules.get(source) ?? compileFunction(source, ["module", "validatorOf"]);
    modules.set(source, run);
    const module: { exports?: Validator } = {};
    run(module, validatorOf);
    if (!module.exports) throw new Error(`There is no definition named ${name} in this revision`);
    loaded.set(name, module.exports);
    return module.exports;
  };
  const validatorOf = (name: string): Validator => loaded.get(name) ?? load(name);
  return validatorOf;
}
