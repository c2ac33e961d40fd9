import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import type { Plugin } from "esbuild";

/**
 * Keeps a module and all that it imports statically in one chunk. esbuild groups modules by the entries that reach
 * them, which would scatter these over dozens of files that take Node a millisecond each to open. So every other
 * source file is made to reach them all.
 */
export function oneChunk(core: string): Plugin {
  return {
    name: "one-chunk",
    async setup(bundler) {
      const { metafile } = await bundler.esbuild.build({
        entryPoints: [core],
        bundle: true,
        packages: "external",
        platform: "node",
        format: "esm",
        metafile: true,
        write: false,
      });
      // Iterating a set also visits what is added on the way.
      const reached = new Set([core]);
      for (const file of reached) {
        for (const { kind, path } of metafile.inputs[file]?.imports ?? [])
          if (kind === "import-statement") reached.add(path);
      }
      const inCore = new Set([...reached].map((file) => resolve(file)));
      bundler.onLoad({ filter: /\.ts$/ }, async ({ path }) => {
        if (inCore.has(path)) return undefined;
        return { contents: `${await readFile(path, "utf8")}\nimport ${JSON.stringify(resolve(core))};`, loader: "ts" };
      });
    },
  };
}
