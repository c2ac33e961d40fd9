import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { referenceSite } from "../reference/index.js";
import { cli, reference, ROOT, scratchDirectory } from "./run.js";

const FILES = readdirSync(join(ROOT, "dist")).map((name) => join(ROOT, "dist", name));
const CHUNKS = FILES.filter((path) => path.endsWith(".js"));
const MODULES = FILES.filter((path) => path.endsWith(".mjs"));

/** The files of dist/ that a run loads, as V8's coverage lists them. */
async function loadedBy(args) {
  const folder = scratchDirectory();
  expect(await cli(args, { env: { NODE_V8_COVERAGE: folder } })).toMatchObject({ exitCode: 0 });
  const scripts = readdirSync(folder).flatMap((file) => JSON.parse(readFileSync(join(folder, file), "utf8")).result);
  const paths = scripts.flatMap(({ url }) => (url.startsWith("file:") ? fileURLToPath(url) : []));
  return paths.filter((path) => path.startsWith(join(ROOT, "dist")));
}

/** Each leaves this text in whichever chunk holds it. */
const ON_DEMAND = {
  "Ajv's compiler": "strict mode: ",
  TypeBox: "TypeBox.Kind",
  jose: "ERR_JOSE_GENERIC",
  oauth4webapi: "oauth4webapi/v",
  "the HTTP client": "it tried to contact another origin",
  preact: "dangerouslySetInnerHTML",
};

test("a plain run of one revision loads no library that it has no use for", async () => {
  const loaded = await loadedBy(["--spec", "2025-11-25", "--", ...(await reference()).argv]);
  const librariesIn = (paths) => {
    const code = paths.map((path) => readFileSync(path, "utf8")).join();
    return Object.keys(ON_DEMAND).filter((name) => code.includes(ON_DEMAND[name]));
  };
  expect(librariesIn(CHUNKS)).toEqual(Object.keys(ON_DEMAND));
  expect(librariesIn(loaded)).toEqual([]);

  // Any other large library that slips into every run shows here. Import it with `await import()`.
  expect(loaded.reduce((bytes, path) => bytes + statSync(path).size, 0)).toBeLessThan(900_000);
});

test("only the default export is taken from an import() of a CommonJS package, since its chunk has no other", () => {
  const code = new Map(MODULES.map((path) => [basename(path), readFileSync(path, "utf8")]));
  const imports = [...code.values()]
    .join()
    .matchAll(/(\{default:\w+\}=await )?import\("[^"]*\/([^"/]+)"\)(\)\.default)?/g);
  const broken = [...imports].filter(
    ([, before, chunk, after]) => !before && !after && /export default require_\w+\(\)/.test(code.get(chunk) ?? ""),
  );
  expect(
    broken.map(([text]) => text),
    "import it statically, in a module that is loaded on demand",
  ).toEqual([]);
});

test("a run over HTTP does not load what launches processes", async () => {
  const site = await referenceSite([]);
  onTestFinished(() => site.close());
  const launches = (path) => readFileSync(path, "utf8").includes("forceKillAfterDelay");
  expect(CHUNKS.some(launches)).toBe(true);
  expect((await loadedBy(["--spec", "2025-11-25", "--url", site.url])).filter(launches)).toEqual([]);
});
