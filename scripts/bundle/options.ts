import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import type { BuildOptions, Plugin } from "esbuild";

export const COMMON = {
  absWorkingDir: fileURLToPath(new URL("../..", import.meta.url)),
  bundle: true,
  platform: "node",
  // The CommonJS build of jsonc-parser hides its requires from bundlers.
  mainFields: ["module", "main"],
  target: "node20",
  // Less to parse at each start. Names stay, so that a stack trace can be read.
  minifyWhitespace: true,
  minifySyntax: true,
  legalComments: "none",
  metafile: true,
  logLevel: "warning",
} as const satisfies BuildOptions;

/** The library and the command line load one copy of the validators, each from a folder beside it. */
export const sharedValidators: Plugin = {
  name: "shared validators",
  setup(build) {
    build.onResolve({ filter: /\.validators\.js$/ }, ({ path }) => ({
      path: `../validators/${basename(path, ".js")}.cjs`,
      external: true,
    }));
  },
};
