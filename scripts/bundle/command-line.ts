import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";
import { build, type Metafile, type Plugin } from "esbuild";
import { BUNDLE, codeCacheName } from "../../cli/code-cache.js";
import { COMMON } from "./options.js";

/** Large packages that a plain run does not use. They go into a file of their own, which is read on demand. */
const SELDOM_USED = /^(?:ajv|@sinclair\/typebox|jsonc-parser|preact)/;

/** Writes `dist/cli.js` and `dist/cli/`. It is CommonJS, since Node 20 takes cached code only for a script. */
export async function bundleCommandLine(): Promise<Metafile[]> {
  const packages = new Set<string>();
  const main = await build({
    ...COMMON,
    entryPoints: ["cli/main.ts"],
    format: "cjs",
    supported: { "dynamic-import": false },
    plugins: [setAside(packages)],
    write: false,
  });
  const source = `(function (require) {${main.outputFiles[0]?.text}})`;
  const getters = [...packages].sort().map((name) => `get "${name}"() { return require("${name}"); }`);
  const vendor = await build({
    ...COMMON,
    stdin: { contents: `module.exports = { ${getters.join()} };`, resolveDir: process.cwd() },
    format: "cjs",
    outfile: "dist/cli/packages.cjs",
  });
  await build({ ...COMMON, entryPoints: ["cli/launcher.ts"], format: "esm", outfile: "dist/cli.js" });
  await writeFile(join("dist", BUNDLE), source);
  await writeFile(join("dist", codeCacheName()), compileWhole(source));
  return [main.metafile, vendor.metafile];
}

function setAside(packages: Set<string>): Plugin {
  const namespace = "set-aside";
  return {
    name: namespace,
    setup(bundler) {
      bundler.onResolve({ filter: SELDOM_USED }, ({ path }) => (packages.add(path), { path, namespace }));
      bundler.onResolve({ filter: /./, namespace }, ({ path }) => ({ path, external: true }));
      bundler.onLoad({ filter: /./, namespace }, ({ path }) => ({
        contents: `module.exports = require("./packages.cjs")["${path}"];`,
      }));
    },
  };
}

/** V8 would otherwise leave each function until its first call. It refuses a cache that was made under other flags. */
function compileWhole(source: string): Buffer {
  setFlagsFromString("--no-lazy");
  const script = new Script(source, { filename: BUNDLE });
  setFlagsFromString("--lazy");
  return script.createCachedData();
}
