import { fileURLToPath } from "node:url";
import type { BuildOptions } from "esbuild";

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
