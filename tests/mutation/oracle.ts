// Decides whether a mutant is legal with a JSON Schema validator and the specification alone. It uses no rule.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Ajv } from "ajv";
import { Ajv2020 } from "ajv/dist/2020.js";
import type { Revision } from "../../schemas/revisions.js";
import { mutated, valueAt, withoutTwins, labelOf, type Json, type Mutant, type Specimen } from "./mutants.js";

const OPTIONS = { strict: false, validateFormats: false };
const [draft07, draft2020] = [new Ajv(OPTIONS), new Ajv2020(OPTIONS)];

interface Seen {
  revision: Revision;
  mutant: Mutant;
  /** As from `labelOf`. */
  label: string;
  /** The result or the params, with the change. */
  part: Json;
  /** The unmutated messages of the run. */
  specimens: Specimen[];
}

const fitsSchema = (schema, value) =>
  new Ajv2020({ ...OPTIONS, meta: false, validateSchema: false }).validate(schema, value);

/** Duties that the schema cannot express, by the heading that states each. */
const PROSE: Record<string, (seen: Seen) => unknown> = {
  "server/tools#tool": ({ revision, mutant: { path }, label, part }) => {
    const schema = /^tools\/list tools\.\*\.(?:in|out)putSchema\./.test(label) && valueAt(part, path.slice(0, 3));
    const dialects = revision < "2025-11-25" ? [draft07, draft2020] : [draft2020];
    return schema && !dialects.some((ajv) => ajv.validateSchema(schema) === true);
  },
  "server/tools#output-schema": ({ mutant: { specimen }, label, part, specimens }) => {
    if (!/outputSchema|structuredContent/.test(label)) return false;
    const parts = specimens.map((one) => ({ ...one, result: one === specimen ? part : one.message.result }));
    const tools = parts.flatMap(({ result }) => result?.tools ?? []);
    return parts.some(({ method, request, result }) => {
      const schema = method === "tools/call" && tools.find(({ name }) => name === request.params.name)?.outputSchema;
      return schema && !result.isError && !fitsSchema(schema, result.structuredContent);
    });
  },
  "server/*#capabilities": ({ label }) => / capabilities\.(?:tools|prompts|resources|completions) drop/.test(label),
  "server/discover#discoverresult": ({ revision, part }) => part.supportedVersions?.includes(revision) === false,
  "server/prompts#embedded-resources": ({ label }) => /^prompts.*\.resource\.mimeType drop/.test(label),
  "basic/index#_meta": ({ label }) => /acknowledged _meta(?:\.\S+subscriptionId)? (?!duplicate)/.test(label),
  "basic/utilities/progress#behavior-requirements": ({ label }) => /progress progressToken (?!duplicate)/.test(label),
  "basic/utilities/tasks#associating-task-related-messages": ({ label }) =>
    /^tasks\/result _meta\S* (?!duplicate)/.test(label),
  "basic/utilities/tasks#task-listing": ({ label }) => label === "tasks/list tasks.* drop",
  "basic/patterns/mrtr#server-requirements-basic-workflow": ({ label }) => / inputRequests\.\w+ duplicate/.test(label),
};

/** Gives the source that a mutant breaks, if any. The folder holds `<revision>/schema.json`. */
export function oracleFor(
  folder: string,
  revision: Revision,
  specimens: Specimen[],
): (mutant: Mutant) => string | undefined {
  const schema = JSON.parse(readFileSync(join(folder, revision, "schema.json"), "utf8"));
  const section = schema.$defs ? "$defs" : "definitions";
  const ajv = (/2020-12/.test(schema.$schema) ? new Ajv2020(OPTIONS) : new Ajv(OPTIONS)).addSchema(schema, "mcp");
  const names = Object.keys(schema[section]);

  function definitionOf({ method, part, message }: Specimen): string {
    const call = names.find((name) => schema[section][name].properties?.method?.const === method);
    if (part === "params") return call ?? "JSONRPCNotification";
    if (message.result.resultType === "input_required") return "InputRequiredResult";
    if (message.result.task) return "CreateTaskResult";
    if (method === "tasks/result") return "CallToolResult";
    return names.find((name) => name === call?.replace(/Request$/, "Result")) ?? "Result";
  }

  return (mutant) => {
    const { specimen } = mutant;
    const message = JSON.parse(withoutTwins(JSON.stringify(mutated(mutant, specimen.message))));
    const fits = (candidate) =>
      ajv.validate(
        `mcp#/${section}/${definitionOf(specimen)}`,
        specimen.part === "result" ? candidate.result : candidate,
      );
    if (!fits(specimen.message)) throw new Error(`The unmutated ${specimen.method} breaks the schema`);
    if (!fits(message)) return "schema";
    const seen = { revision, mutant, specimens, label: labelOf(mutant), part: message[specimen.part] };
    return Object.keys(PROSE).find((heading) => PROSE[heading]?.(seen));
  };
}
