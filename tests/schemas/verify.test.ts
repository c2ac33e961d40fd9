import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { REVISIONS, within } from "../../schemas/revisions.js";
import { ERRATA } from "../../scripts/schemas/errata.js";
import type { Definitions } from "../../scripts/schemas/json-schema.js";
import { documentLayout, Projection } from "../../scripts/schemas/project.js";
import { verifySchemas } from "../../scripts/schemas/verify.js";

/** Verifies against a stand-in checkout: our own schemas with the errata undone, and the newest one edited. */
async function problemsWith(edit: (definitions: Definitions) => void, files: Record<string, unknown> = {}) {
  const root = await mkdtemp(join(tmpdir(), "spec-"));
  onTestFinished(() => rm(root, { recursive: true }));
  for (const revision of REVISIONS) {
    const { definitions } = new Projection(revision);
    for (const { definition, official, corrected } of ERRATA.filter(({ span }) => within(revision, span))) {
      const undone = JSON.stringify(definitions[definition]).replace(
        JSON.stringify(corrected),
        JSON.stringify(official),
      );
      definitions[definition] = JSON.parse(undone);
    }
    if (revision === "2026-07-28") edit(definitions);
    const { dialect, container } = documentLayout(revision);
    files[`${revision}/schema.json`] = { $schema: dialect, [container]: definitions };
  }
  for (const [file, content] of Object.entries(files)) {
    const path = join(root, "schema", file);
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, JSON.stringify(content));
  }
  return (await verifySchemas(root)).problems;
}

test("ignores descriptions and order", async () => {
  const problems = await problemsWith((definitions) => {
    definitions.Role = { description: "Who speaks.", enum: ["assistant", "user"], type: "string" };
  });
  expect(problems).toEqual([]);
});

test("reports changed, missing and surplus definitions", async () => {
  const problems = await problemsWith((definitions) => {
    definitions.Cursor = { type: "integer" };
    definitions.Novelty = {};
    delete definitions.Icons;
    delete definitions.Prompt?.properties?.description;
  });
  expect(problems.toSorted()).toEqual([
    '2026-07-28 Cursor/type: the model has "string", the official schema has "integer"',
    "2026-07-28 Icons: not in the official schema",
    "2026-07-28 Novelty: missing from the model",
    '2026-07-28 Prompt/properties/description: the model has {"type":"string"}, the official schema has nothing',
  ]);
});

test("reports an erratum that has been fixed", async () => {
  const problems = await problemsWith((definitions) => {
    definitions.JSONValue = new Projection("2026-07-28").definitions.JSONValue ?? {};
  });
  expect(problems).toEqual(["2026-07-28 erratum json-value-primitives no longer applies"]);
});

test("reports an example that is refused", async () => {
  const problems = await problemsWith(() => {}, { "2026-07-28/examples/Root/bad.json": {} });
  expect(problems.at(-1)).toMatch(/bad\.json: uri is missing/);
});
