import { rm, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { emitDeclarations } from "./bundle/declarations.js";
import { thirdPartyNotices } from "./bundle/notices.js";
import { precompileValidators } from "./schemas/precompile.js";

/** Bundled CommonJS packages call `require` for Node's own modules, which an ES module lacks. */
const REQUIRE_BANNER =
  'import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);';

async function bundle(): Promise<void> {
  const { metafile } = await build({
    absWorkingDir: process.cwd(),
    entryPoints: { cli: "cli/main.ts", index: "index.ts", vitest: "vitest.ts" },
    // Tests must be declared to the copy of vitest that runs them.
    external: ["vitest"],
    outdir: "dist",
    chunkNames: "chunks/[name]-[hash]",
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    // The CommonJS build of jsonc-parser hides its requires from bundlers.
    mainFields: ["module", "main"],
    target: "node20",
    banner: { js: REQUIRE_BANNER },
    // Less to parse at each start. Names stay, so that a stack trace can be read.
    minifyWhitespace: true,
    minifySyntax: true,
    legalComments: "none",
    metafile: true,
    logLevel: "warning",
  });
  await writeFile("dist/THIRD-PARTY-NOTICES.txt", await thirdPartyNotices(Object.keys(metafile.inputs)));
}

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
await precompileValidators();
await rm("dist", { recursive: true, force: true });
await Promise.all([bundle(), emitDeclarations(["index.ts", "vitest.ts"], "dist/types")]);
