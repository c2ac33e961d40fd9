import { transform } from "esbuild";

/** The names that Ajv gives to what it declares at the top level, and our own helper. */
const NAME = String.raw`(?:validate|schema|pattern|wrapper)\d+|append`;
const DECLARATION = new RegExp(String.raw`(?=(?:const|function) (?:${NAME})\b|export const )`);

/**
 * Turns Ajv's standalone code into a module that holds each declaration as text and compiles it on first use. A run
 * uses few of a revision's definitions, and parsing them all would take longer than all its validation.
 */
export async function lazyModule(code: string): Promise<string> {
  const getters: string[] = [];
  const bodies = new Map<string, Promise<string>>();
  for (const declaration of code.replace('"use strict";', "").split(DECLARATION)) {
    const [, exported, validator] = /^export const is(\w+) = (\w+);$/.exec(declaration) ?? [];
    const name = /^(?:const|function) (\w+)/.exec(declaration)?.[1];
    if (exported) getters.push(`get ${exported}() { return load("${validator}"); }`);
    else if (name) bodies.set(name, bodyOf(name, declaration));
    else throw new Error(`Ajv wrote something unexpected: ${declaration.slice(0, 80)}`);
  }
  const entries = await Promise.all([...bodies].map(async ([name, body]) => [name, await body] as const));
  return `import { compileFunction } from "node:vm";
const bodies = ${JSON.stringify(Object.fromEntries(entries))};
const loaded = {};
const load = (name) => (loaded[name] ??= compileFunction(bodies[name], ["load"])(load));
export default { ${getters.join()} };
`;
}

/** The body of a function that is given `load`, and returns what is declared. */
async function bodyOf(name: string, declaration: string): Promise<string> {
  const used = [...new Set(declaration.match(new RegExp(String.raw`\b(?:${NAME})\b`, "g")))];
  const needs = used.filter((other) => other !== name);
  // Ajv closes each circle of references with a wrapper, so that is the place to wait.
  const source = name.startsWith("wrapper")
    ? `return { get validate() { return load("${needs[0]}"); } };`
    : `${needs.map((other) => `const ${other} = load("${other}");`).join("")}${declaration}; return ${name};`;
  // As a function's body, so that its names are shortened too. `load` is free in it, and so keeps its own.
  const { code } = await transform(`function body() { ${source} }`, { minify: true });
  return code.slice(code.indexOf("{") + 1, code.lastIndexOf("}"));
}
