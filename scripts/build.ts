import { chmod, mkdir, rm, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { build, transform, type BuildOptions } from "esbuild";
import { emitDeclarations } from "./bundle/declarations.js";
import { thirdPartyNotices } from "./bundle/notices.js";
import { wholeChunks } from "./bundle/whole-chunks.js";
import { precompileValidators } from "./schemas/precompile.js";

/** Bundled CommonJS packages call `require` for Node's own modules, which an ES module lacks. */
const REQUIRE_BANNER =
  'import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);';

/** What a check needs before it launches, to launch, and once the server answers. */
const CHUNKS = [
  // HTTP needs the scanner too, and must not load execa for it.
  ["cli/main.ts", "harness/wire/json-scanner.ts"],
  ["harness/transports/stdio/target.ts"],
  ["harness/run/check.ts", "library/judging.ts", "reports/terminal/servers.ts"],
];

const root = fileURLToPath(new URL("..", import.meta.url));

const BUNDLE = {
  absWorkingDir: root,
  outdir: "dist",
  bundle: true,
  // Whatever is behind an `import()` becomes a chunk, which is read only on demand.
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  // Less to parse at each start. The library keeps its names, so that a stack trace can be read.
  minifyWhitespace: true,
  minifySyntax: true,
  // The CommonJS build of jsonc-parser hides its requires from bundlers.
  mainFields: ["module", "main"],
  legalComments: "none",
  metafile: true,
  logLevel: "warning",
} as const satisfies BuildOptions;

/** Node loads CommonJS sooner, and with it only what is used of its own modules. But esbuild splits only ES modules. */
async function bundleCommand(): Promise<string[]> {
  const entryPoints = { cli: "cli/main.ts" };
  const built = await build({ ...BUNDLE, entryPoints, plugins: [wholeChunks(CHUNKS)], write: false });
  for (const { path, text } of built.outputFiles) {
    const { code } = await transform(text, {
      target: BUNDLE.target,
      minify: true,
      format: "cjs",
      supported: { "dynamic-import": false },
      define: { "import.meta.url": "__url" },
      banner: '"use strict"; const __url = require("node:url").pathToFileURL(__filename).href;',
    });
    await writeFile(path, code);
  }
  await writeFile("dist/package.json", '{ "type": "commonjs" }\n');
  await chmod("dist/cli.js", 0o755);
  return Object.keys(built.metafile.inputs);
}

async function bundleLibrary(): Promise<string[]> {
  const entryPoints = ["index.ts", "vitest.ts"];
  const [{ metafile }] = await Promise.all([
    build({
      ...BUNDLE,
      entryPoints,
      outExtension: { ".js": ".mjs" },
      // write-file-atomic salts its temporary names with this, which an ES module lacks.
      define: { __filename: '"mcp-conformance"' },
      banner: { js: REQUIRE_BANNER },
      // Tests must be declared to the copy of vitest that runs them.
      external: ["vitest"],
    }),
    emitDeclarations(entryPoints, "dist/types"),
  ]);
  await writeFile("dist/types/package.json", '{ "type": "module" }\n');
  return Object.keys(metafile.inputs);
}

process.chdir(root);
await precompileValidators();
await rm("dist", { recursive: true, force: true });
await mkdir("dist");
const inputs = await Promise.all([bundleCommand(), bundleLibrary()]);
await writeFile("dist/THIRD-PARTY-NOTICES.txt", await thirdPartyNotices(inputs.flat()));
