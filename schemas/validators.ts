import { compileFunction } from "node:vm";
import type { Validator, Validators } from "./violations.js";

/** A module that the build writes to `compiled/`: by definition name, Ajv's standalone code as CommonJS. */
export interface Compiled {
  readonly default: Readonly<Record<string, string>>;
}

type Module = (module: { exports?: Validator }, validatorOf: Validators) => void;

/** By source, since revisions have many definitions in common. */
const modules = new Map<string, Module>();

/** Gives each validator on demand. A run uses few of them, and parsing all would take longer than its checks. */
export function validatorsIn({ default: sources }: Compiled): Validators {
  const loaded = new Map<string, Validator>();
  const load = (name: string): Validator => {
    const source = (Object.hasOwn(sources, name) && sources[name]) || "";
    const run = modules.get(source) ?? (compileFunction(source, ["module", "validatorOf"]) as Module);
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
