#!/usr/bin/env node
// Starts the bundled command line from V8's own compilation of it, which saves a third of a short run's work.
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";
import { BUNDLE, codeCacheName } from "./code-cache.js";

const filename = fileURLToPath(new URL(BUNDLE, import.meta.url));
const cache = new URL(codeCacheName(), import.meta.url);
const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
const main = new Script(readFileSync(filename, "utf8"), { filename, cachedData }).runInThisContext() as (
  load: NodeJS.Require,
) => void;
main(createRequire(filename));

// On Node 20, V8's helper threads take cores from the servers, and optimise code that a short run never uses again.
// A changed flag voids all cached code, Node's own too, so this waits until the start is over.
if (process.versions.v8.startsWith("11.3."))
  setImmediate(setFlagsFromString, "--interrupt-budget=1500000 --no-parallel-scavenge");
