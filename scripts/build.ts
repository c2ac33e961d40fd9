import { rm, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { build, type BuildOptions, type OutputOptions } from "rolldown";
import { emitDeclarations } from "./bundle/declarations.js";
import { thirdPartyNotices } from "./bundle/notices.js";
import { precompileValidators } from "./schemas/precompile.js";

/**
 * Each chunk holds these files and what they import that no earlier chunk does. Left alone, they would be scattered
 * over dozens of files that take Node a millisecond each to open.
 */
const CHUNKS = {
  // HTTP needs the scanner too, and must not load execa for it.
  options: /(?:cli[/\\]program|library[/\\]check|json-scanner)\.ts$/,
  launching: /stdio[/\\]target\.ts$/,
  judging: /(?:library[/\\]judging|run[/\\]check|terminal[/\\]servers)\.ts$/,
};

/** Gives the files that went into it. */
async function bundle(input: BuildOptions["input"] & {}, output: OutputOptions): Promise<string[]> {
  const built = await build({
    input,
    platform: "node",
    // write-file-atomic salts its temporary names with this, which an ES module lacks.
    transform: { target: "node20", define: { __filename: '"mcp-conformance"' } },
    // Tests must be declared to the copy of vitest that runs them.
    external: ["vitest"],
    // The CommonJS build of jsonc-parser hides its requires from bundlers.
    resolve: { mainFields: ["module", "main"] },
    checks: { ineffectiveDynamicImport: false },
    output: {
      dir: "dist",
      codeSplitting: { groups: Object.entries(CHUNKS).map(([name, test]) => ({ name, test })) },
      // Less to parse at each start. Names stay, so that a stack trace can be read.
      minify: { mangle: { keepNames: true }, compress: true, codegen: { removeWhitespace: true } },
      comments: false,
      // One character beyond Latin-1 doubles the size of a whole file in memory.
      charset: "ascii",
      ...output,
    },
  });
  return built.output.flatMap((file) => (file.type === "chunk" ? file.moduleIds : []));
}

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
await precompileValidators();
await rm("dist", { recursive: true, force: true });
const [command, library] = await Promise.all([
  // Node loads CommonJS sooner, and with it only those parts of its own modules that are used.
  bundle({ cli: "cli/main.ts" }, { format: "cjs", strict: true, dynamicImportInCjs: false }),
  bundle(["index.ts", "vitest.ts"], { entryFileNames: "[name].mjs", chunkFileNames: "[name]-[hash].mjs" }),
  emitDeclarations(["index.ts", "vitest.ts"], "dist/types"),
]);
await writeFile("dist/package.json", '{ "type": "commonjs" }\n');
await writeFile("dist/types/package.json", '{ "type": "module" }\n');
await writeFile("dist/THIRD-PARTY-NOTICES.txt", await thirdPartyNotices([...command, ...library]));
