import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { REVISIONS } from "../../schemas/revisions.js";

const root = fileURLToPath(new URL("../..", import.meta.url));
const output = join(root, "schemas/compiled");
const stamp = join(output, "inputs.sha256");

const INPUT_FOLDERS = ["schemas/model", "schemas/model/extensions", "scripts/schemas"];
const INPUT_FILES = ["schemas/methods.ts", "schemas/revisions.ts", "node_modules/ajv/package.json"];

async function hashOfInputs(): Promise<string> {
  const paths = INPUT_FILES.map((file) => join(root, file));
  for (const folder of INPUT_FOLDERS) {
    for (const file of await readdir(join(root, folder)))
      if (file.endsWith(".ts")) paths.push(join(root, folder, file));
  }
  const hash = createHash("sha256");
  for (const path of paths.toSorted()) hash.update(await readFile(path));
  return hash.digest("hex");
}

/** The stamp holds the hash and then the files that were written, one a line. */
async function isCurrent(hash: string): Promise<boolean> {
  if (!existsSync(stamp)) return false;
  const [stamped, ...files] = (await readFile(stamp, "utf8")).split("\n");
  return stamped === hash && files.every((file) => existsSync(join(output, file)));
}

async function compileModules(): Promise<Map<string, string>> {
  // Imported here, so that a build with nothing to do loads neither Ajv nor the model.
  const { metaSchemas } = await import("./meta-schemas.js");
  const { EXTENSION_MODELS } = await import("../../schemas/model/extensions/index.js");
  const { extensionDefinitions, protocolDefinitions } = await import("./protocol-definitions.js");
  const { standaloneFiles } = await import("./standalone.js");

  const sets = await Promise.all([
    ...REVISIONS.map((revision) => standaloneFiles(`revision-${revision}`, protocolDefinitions(revision))),
    ...Object.entries(EXTENSION_MODELS).map(([name, model]) =>
      standaloneFiles(`extension-${name}`, extensionDefinitions(model)),
    ),
    ...Object.entries(metaSchemas()).map(([name, definitions]) => standaloneFiles(`dialect-${name}`, definitions)),
  ]);
  return new Map(sets.flat());
}

/** Writes the validators of each revision, extension and JSON Schema dialect to `schemas/compiled/`, unless they are current. */
export async function precompileValidators(): Promise<void> {
  const hash = await hashOfInputs();
  if (await isCurrent(hash)) return;

  const modules = await compileModules();
  await mkdir(output, { recursive: true });
  for (const [file, code] of modules) {
    // A test run in progress must never read half a file.
    const draft = join(output, `${file}.${process.pid}`);
    await writeFile(draft, code);
    await rename(draft, join(output, file));
  }
  for (const file of await readdir(output))
    if (/\.js(?:on)?$/.test(file) && !modules.has(file)) await rm(join(output, file), { force: true });
  await writeFile(stamp, [hash, ...modules.keys()].join("\n"));
}
