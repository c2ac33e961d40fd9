import { rm, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { build, type Metafile } from "esbuild";
import { bundleCommandLine } from "./bundle/command-line.js";
import { emitDeclarations } from "./bundle/declarations.js";
import { thirdPartyNotices } from "./bundle/notices.js";
import { COMMON } from "./bundle/options.js";
import { precompileValidators } from "./schemas/precompile.js";

/** Bundled CommonJS packages call `require` for Node's own modules, which an ES module lacks. */
const REQUIRE_BANNER =
  'import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);';

async function bundleLibrary(): Promise<Metafile> {
  const { metafile } = await build({
    ...COMMON,
    entryPoints: ["index.ts", "vitest.ts"],
    // Tests must be declared to the copy of vitest that runs them.
    external: ["vitest"],
    outdir: "dist",
    chunkNames: "chunks/[name]-[hash]",
    splitting: true,
    format: "esm",
    banner: { js: REQUIRE_BANNER },
  });
  return metafile;
}

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
await precompileValidators();
await rm("dist", { recursive: true, force: true });
const [library, commandLine] = await Promise.all([
  bundleLibrary(),
  bundleCommandLine(),
  emitDeclarations(["index.ts", "vitest.ts"], "dist/types"),
]);
const inputs = [library, ...commandLine].flatMap((metafile) => Object.keys(metafile.inputs));
await writeFile("dist/THIRD-PARTY-NOTICES.txt", await thirdPartyNotices(inputs));
