import { compileFunction } from "node:vm";
import { readShipped } from "./shipped.js";
import type { Validator, Validators } from "./violations.js";

/** The validators of one file that the build writes to `compiled/`. */
interface Compiled {
  readonly validators: Validators;
  readonly has: (definition: string) => boolean;
}

type Module = (module: { exports?: Validator }, validatorOf: Validators) => void;

const files = new Map<string, Compiled>();
/** By source, since revisions have many definitions in common. */
const modules = new Map<string, Module>();

export function loadCompiled(name: string): Compiled {
  const compiled = files.get(name) ?? lazily(readShipped(`schemas/compiled/${name}.json`) as Record<string, string>);
  files.set(name, compiled);
  return compiled;
}

/** The file has Ajv's standalone code by definition. A run uses few, and parsing all would take longer than its checks. */
function lazily(sources: Readonly<Record<string, string>>): Compiled {
  const has = (name: string): boolean => Object.hasOwn(sources, name);
  const loaded = new Map<string, Validator>();
  const load = (name: string): Validator => {
    const source = (has(name) && sources[name]) || "";
    const run = modules.get(source) ?? (compileFunction(source, ["module", "validatorOf"]) as Module);
    modules.set(source, run);
    const module: { exports?: Validator } = {};
    run(module, validators);
    if (!module.exports) throw new Error(`There is no definition named ${name} in this revision`);
    loaded.set(name, module.exports);
    return module.exports;
  };
  const validators = (name: string): Validator => loaded.get(name) ?? load(name);
  return { validators, has };
}
