import { transform } from "esbuild";

/** The names that Ajv gives to what it declares at the top level, and our own helper. */
const NAME = String.raw`(?:validate|schema|pattern|wrapper)\d+|append`;
const MENTION = new RegExp(String.raw`\b(?:${NAME})\b`, "g");
const DECLARATION = new RegExp(String.raw`(?=(?:const|function) (?:${NAME})\b|export const )`);

/** A body's place in the shared list, and the declarations that its `need(0)`, `need(1)` and so on stand for. */
type Unit = [body: number, needs: string[]];

const RUNTIME = `function link({ units, entries }) {
  const loaded = {};
  const load = (name) => {
    const [body, needs] = units[name];
    return (loaded[name] ??= bodies[body]((index) => load(needs[index])));
  };
  const validators = {};
  for (const [name, unit] of entries) Object.defineProperty(validators, name, { enumerable: true, get: () => load(unit) });
  return validators;
}`;

/**
 * Turns sets of Ajv's standalone code into one module, whose default export gives each set's validators by its key.
 * Each declaration is written once for all the sets that have it, and is evaluated on first use: most definitions
 * are the same in several revisions, and a run uses few.
 */
export async function lazyModule(sets: ReadonlyMap<string, string>): Promise<string> {
  const bodies = new Map<string, number>();
  const getters: string[] = [];
  for (const [key, code] of sets) {
    const declarations = code.replace('"use strict";', "").split(DECLARATION);
    const entries = declarations.map((text) => /^export const is(\w+) = (\w+);$/.exec(text)?.slice(1));
    const parts = await Promise.all(declarations.filter((_text, index) => !entries[index]).map(partOf));
    const units = parts.map(({ name, body, needs }): [string, Unit] => {
      const place = bodies.get(body) ?? bodies.size;
      bodies.set(body, place);
      return [name, [place, needs]];
    });
    const table = JSON.stringify({ units: Object.fromEntries(units), entries: entries.filter(Boolean) });
    getters.push(`"${key}": () => link(JSON.parse(${JSON.stringify(table)}))`);
  }
  const functions = [...bodies.keys()].map((body) => `(need) => {${body}}`);
  return `${RUNTIME}\nconst bodies = [${functions.join()}];\nexport default { ${getters.join()} };\n`;
}

/** Rewrites a declaration as the body of a function that returns it, with no trace of Ajv's numbering. */
async function partOf(declaration: string): Promise<{ name: string; body: string; needs: string[] }> {
  const [name, ...needs] = new Set(declaration.match(MENTION));
  if (!name) throw new Error(`Ajv wrote something unexpected: ${declaration.slice(0, 80)}`);
  const renamed = declaration.replace(MENTION, (used) => (used === name ? "own" : `needed${needs.indexOf(used)}`));
  // Ajv closes each circle of references with a wrapper, so that is the place to wait.
  const source = name.startsWith("wrapper")
    ? "return { get validate() { return need(0); } };"
    : `${needs.map((_name, index) => `const needed${index} = need(${index});`).join("")}${renamed}; return own;`;
  // Inside a function its names are shortened too. `need` is free there, and so keeps its own.
  const { code } = await transform(`function body() { ${source} }`, { minify: true });
  return { name, needs, body: code.slice(code.indexOf("{") + 1, code.lastIndexOf("}")) };
}
