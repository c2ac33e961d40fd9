import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import type { Plugin } from "esbuild";

type Roots = readonly string[];

/**
 * Keeps each group of roots, with what they import statically and no earlier group does, in one chunk. esbuild groups
 * modules by the entries that reach them, which would scatter these over dozens of files that take Node a millisecond
 * each to open. So a file that imports a part of a chunk is made to import its roots.
 */
export function wholeChunks(groups: readonly Roots[]): Plugin {
  return {
    name: "whole-chunks",
    async setup(bundler) {
      const { metafile } = await bundler.esbuild.build({
        ...bundler.initialOptions,
        plugins: [],
        packages: "external",
        write: false,
        metafile: true,
      });
      const importsOf = (file: string): string[] =>
        (metafile.inputs[file]?.imports ?? [])
          .filter(({ kind, external }) => kind === "import-statement" && !external)
          .map(({ path }) => path);
      const groupOf = new Map<string, Roots>();
      const claim = (file: string, group: Roots): void => {
        if (groupOf.has(file)) return;
        groupOf.set(file, group);
        for (const imported of importsOf(file)) claim(imported, group);
      };
      // No chunk may import the entry, which runs the command, so a file of `cli/` stands for what it imports.
      const rootsIn = (file: string): string[] => (file.startsWith("cli/") ? importsOf(file).flatMap(rootsIn) : [file]);
      for (const group of groups.map((files) => files.flatMap(rootsIn))) for (const root of group) claim(root, group);

      const files = new Map(Object.keys(metafile.inputs).map((file) => [resolve(file), file]));
      bundler.onLoad({ filter: /\.ts$/ }, async ({ path }) => {
        const file = files.get(path) ?? "";
        const touched = importsOf(file).map((imported) => groupOf.get(imported));
        const roots = new Set(touched.flatMap((group) => (group !== groupOf.get(file) && group) || []));
        const imports = [...roots].map((root) => `\nimport ${JSON.stringify(resolve(root))};`);
        return { contents: (await readFile(path, "utf8")) + imports.join(""), loader: "ts" };
      });
    },
  };
}
