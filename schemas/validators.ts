import { compileFunction } from "node:vm";
import { readShipped } from "./shipped.js";
import type { Validator, Validators } from "./violations.js";

/** The validators of one revision, extension or dialect. */
interface Compiled {
  readonly validators: Validators;
  readonly has: (definition: string) => boolean;
}

/** Ajv's standalone code for one definition. */
type Module = (module: { exports?: Validator }, validatorOf: Validators) => void;

const sets = new Map<string, Compiled>();
/** By file, since revisions have many definitions in common. */
const modules = new Map<string, Module>();

export function loadCompiled(name: string): Compiled {
  const compiled = sets.get(name) ?? lazily(JSON.parse(read(`${name}.json`)) as [string, string][]);
  sets.set(name, compiled);
  return compiled;
}

/** A run uses few definitions, and reading all would take longer than its checks. */
function lazily(index: [definition: string, file: string][]): Compiled {
  const files = new Map(index);
  const loaded = new Map<string, Validator>();
  const load = (name: string): Validator => {
    const file = files.get(name);
    const module: { exports?: Validator } = {};
    if (file) moduleIn(file)(module, validators);
    if (!module.exports) throw new Error(`There is no definition named ${name} in this revision`);
    loaded.set(name, module.exports);
    return module.exports;
  };
  const validators = (name: string): Validator => loaded.get(name) ?? load(name);
  return { validators, has: (name) => files.has(name) };
}

function moduleIn(file: string): Module {
  const module = modules.get(file) ?? (compileFunction(read(file), ["module", "validatorOf"]) as Module);
  modules.set(file, module);
  return module;
}

function read(file: string): string {
  return readShipped(`schemas/compiled/${file}`);
}
