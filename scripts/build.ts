import { readFile, rm, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { build, type Plugin } from "esbuild";
import { emitDeclarations } from "./bundle/declarations.js";
import { thirdPartyNotices } from "./bundle/notices.js";
import { wholeChunks } from "./bundle/whole-chunks.js";
import { precompileValidators } from "./schemas/precompile.js";

/** Bundled CommonJS packages call `require` for Node's own modules, which an ES module lacks. */
const REQUIRE_BANNER =
  'import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);';

/** What a check needs before it launches, to launch, and once the server answers. */
const CHUNKS = [
  ["cli/main.ts", "harness/wire/json-scanner.ts"],
  ["harness/transports/stdio/target.ts"],
  ["library/judging.ts", "reports/terminal/servers.ts"],
];

/** V8 reads JSON several times faster than the same data written as code. */
const dataAsText: Plugin = {
  name: "data-as-text",
  setup: (bundler) =>
    bundler.onLoad({ filter: /(?:matrix|data)\.json$/ }, async ({ path }) => ({
      contents: `export default JSON.parse(${JSON.stringify(JSON.stringify(JSON.parse(await readFile(path, "utf8"))))});`,
    })),
};

const root = fileURLToPath(new URL("..", import.meta.url));
process.chdir(root);
await precompileValidators();
await rm("dist", { recursive: true, force: true });
const [{ metafile }] = await Promise.all([
  build({
    absWorkingDir: root,
    entryPoints: { cli: "cli/main.ts", index: "index.ts", vitest: "vitest.ts" },
    outdir: "dist",
    bundle: true,
    // Whatever is behind an `import()` becomes a chunk, which the entries share and read only on demand.
    splitting: true,
    chunkNames: "chunks/[name]-[hash]",
    plugins: [wholeChunks(CHUNKS), dataAsText],
    format: "esm",
    platform: "node",
    target: "node20",
    // write-file-atomic salts its temporary names with this, which an ES module lacks.
    define: { __filename: '"mcp-conformance"' },
    banner: { js: REQUIRE_BANNER },
    // Tests must be declared to the copy of vitest that runs them.
    external: ["vitest"],
    // The CommonJS build of jsonc-parser hides its requires from bundlers.
    mainFields: ["module", "main"],
    // Less to parse at each start. Names stay, so that a stack trace can be read.
    minifyWhitespace: true,
    minifySyntax: true,
    legalComments: "none",
    metafile: true,
    logLevel: "warning",
  }),
  emitDeclarations(["index.ts", "vitest.ts"], "dist/types"),
]);
await writeFile("dist/THIRD-PARTY-NOTICES.txt", await thirdPartyNotices(Object.keys(metafile.inputs)));
