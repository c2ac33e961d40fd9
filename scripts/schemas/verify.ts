import { existsSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { Ajv2020 } from "ajv/dist/2020.js";
import { loadProtocol } from "../../schemas/protocol.js";
import { REVISIONS, within, type Revision } from "../../schemas/revisions.js";
import { formatPath } from "../../schemas/violations.js";
import { canonicalDefinition, differences } from "./compare.js";
import { ERRATA, type Erratum } from "./errata.js";
import { mapSubschemas, type Definitions, type JsonSchema } from "./json-schema.js";
import { precompileValidators } from "./precompile.js";
import { documentLayout, Projection, schemaDocument } from "./project.js";

interface Outcome {
  readonly checked: number;
  readonly problems: string[];
}

interface OfficialDocument {
  readonly $schema?: string;
  readonly definitions?: Definitions;
  readonly $defs?: Definitions;
}

/** Compares the model with the schemas and examples in a checkout of the specification. */
export async function verifySchemas(specRoot: string): Promise<{ problems: string[]; summary: string }> {
  await precompileValidators();
  const problems: string[] = [];
  let definitionCount = 0;
  let exampleCount = 0;
  for (const revision of REVISIONS) {
    const folder = join(specRoot, "schema", revision);
    const definitions = await compareDefinitions(revision, join(folder, "schema.json"));
    const examples = await checkExamples(revision, join(folder, "examples"));
    problems.push(...[...definitions.problems, ...examples.problems].map((problem) => `${revision} ${problem}`));
    definitionCount += definitions.checked;
    exampleCount += examples.checked;
  }
  const summary = `Compared ${definitionCount} definitions in ${REVISIONS.length} revisions, with ${ERRATA.length} errata, and checked ${exampleCount} examples`;
  return { problems, summary };
}

async function compareDefinitions(revision: Revision, file: string): Promise<Outcome> {
  if (!existsSync(file)) return { checked: 0, problems: [`has no official schema at ${file}`] };
  const document = JSON.parse(await readFile(file, "utf8")) as OfficialDocument;
  const { dialect, container } = documentLayout(revision);
  const official = { ...document[container] };
  const ours = new Projection(revision).definitions;
  const problems = differences(dialect, document.$schema, "$schema");

  for (const erratum of ERRATA.filter(({ span }) => within(revision, span))) {
    const original = official[erratum.definition] ?? {};
    const corrected = correct(original, erratum);
    if (isDeepStrictEqual(corrected, original)) problems.push(`erratum ${erratum.name} no longer applies`);
    else official[erratum.definition] = corrected;
  }

  const names = new Set([...Object.keys(official), ...Object.keys(ours)]);
  for (const name of names) {
    if (!(name in ours)) problems.push(`${name}: missing from the model`);
    else if (!(name in official)) problems.push(`${name}: not in the official schema`);
    else problems.push(...differences(canonicalDefinition(name, ours), canonicalDefinition(name, official), name));
  }
  return { checked: names.size, problems };
}

function correct(schema: JsonSchema, erratum: Erratum): JsonSchema {
  if (isDeepStrictEqual(schema.type, erratum.official)) return { ...schema, type: [...erratum.corrected] };
  return schema.anyOf || schema.type ? mapSubschemas(schema, (subschema) => correct(subschema, erratum)) : schema;
}

/** Each example is in a folder named after its definition. Both the emitted schema and the validators must accept it. */
async function checkExamples(revision: Revision, folder: string): Promise<Outcome> {
  if (!existsSync(folder)) return { checked: 0, problems: [] };
  const files = (await readdir(folder, { recursive: true })).filter((file) => file.endsWith(".json"));
  const protocol = loadProtocol(revision);
  const ajv = new Ajv2020({ strict: false, validateFormats: false, validateSchema: false });
  ajv.addSchema(schemaDocument(revision), revision);

  const problems: string[] = [];
  for (const file of files) {
    const name = basename(dirname(file));
    const example: unknown = JSON.parse(await readFile(join(folder, file), "utf8"));
    const validate = ajv.getSchema(`${revision}#/${documentLayout(revision).container}/${name}`);
    if (!validate) {
      problems.push(`example ${file}: the model has no ${name}`);
      continue;
    }
    if (!validate(example)) problems.push(`example ${file}: ${ajv.errorsText(validate.errors)}`);
    for (const { path, message } of protocol.checkDefinition(name, example)) {
      problems.push(`example ${file}: ${formatPath(path)} ${message}`);
    }
  }
  return { checked: files.length, problems };
}
