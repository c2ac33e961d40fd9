import type { Revision } from "../../schemas/revisions.js";
import { SERVERS } from "../fuzz/servers.js";
import { PNG } from "../reference/icons.js";
import { configure, editMessage, editOutput, editResult, META, type Plant } from "../reference/index.js";
import { judge, type Setup } from "../support/judge.js";

type Path = (string | number)[];
export type Json = ReturnType<typeof JSON.parse>;

/** One kind of message: the result for a request, or the params of a call that the server makes. */
export interface Specimen {
  key: string;
  method: string;
  part: "result" | "params";
  message: Json;
  request: Json;
  /** Runs the checker on the server that sends it. */
  run: (plants: Plant[], setup?: Setup) => ReturnType<typeof judge>;
}

export interface Mutant {
  specimen: Specimen;
  path: Path;
  change: string;
}

const everyBlock = editResult("prompts/get", (result, { params }, { revision = "" }) => {
  const blocks = [
    { type: "image", data: PNG, mimeType: "image/png", annotations: { audience: ["user"], priority: 1 } },
    { type: "resource", resource: { uri: "note:a", mimeType: "text/plain", text: "A" } },
    revision >= "2025-03-26" && { type: "audio", data: PNG, mimeType: "audio/wav" },
    revision >= "2025-06-18" && { type: "resource_link", uri: "note:a", name: "a", size: 1 },
  ];
  if (params?.name === "greet") result.messages = blocks.filter(Boolean).map((content) => ({ role: "user", content }));
});

/** The fewest items that show every field, on two pages. */
const small = configure((server) => {
  server.tools = server.tools.slice(0, 3);
  server.resourceTemplates.length = 1;
});

const SETUPS = [
  { plants: [small, everyBlock], calls: { callReadOnly: true }, about: /./ },
  { ...SERVERS.tasks, about: /^(?:tools\/call|tasks|notifications\/tasks)/ },
  ...[SERVERS.form, SERVERS.link, SERVERS.sampling].map((setup) => ({ ...setup, about: /call|create/ })),
];

const RETYPED = { null: null, boolean: true, number: 7, string: "seven", array: [], object: {} };
/** Written as a second member of the same name, which no JavaScript object can hold. */
const TWIN = "\0twin";

const typeOf = (value) => (value === null ? "null" : Array.isArray(value) ? "array" : typeof value);

export const valueAt = (value, path: Path) => path.reduce((inner, step) => inner?.[step], value);

function pathsIn(value, path: Path = []): Path[] {
  if (typeof value !== "object" || value === null) return [];
  const steps: Path = Array.isArray(value) ? [...value.keys()] : Object.keys(value);
  return steps.flatMap((step) => [[...path, step], ...pathsIn(value[step], [...path, step])]);
}

/** The same for each message that says the same thing, whatever its ids and times. */
function keyOf(message, request): string {
  const part = message.result ?? message.params;
  const { name, uri, cursor, ref } = message.method ? {} : (request?.params ?? {});
  return JSON.stringify([message.method ?? request?.method, name, uri, cursor, ref, pathsIn(part)]);
}

/** What the unmutated servers send under a revision, each kind once. */
export async function specimensOf(revision: Revision): Promise<Specimen[]> {
  const found = new Map<string, Specimen>();
  for (const { plants, calls, about } of SETUPS) {
    const run: Specimen["run"] = (more, setup) => judge([...plants, ...more], { ...calls, only: [revision], ...setup });
    const tap = editMessage((message, peer, request) => {
      const [key, method] = [keyOf(message, request), message.method ?? request?.method];
      const part = message.method ? "params" : "result";
      // The tasks of the modern era are an extension, which the schema does not hold.
      if (revision >= "2026-07-28" && message[part]?.taskId) return;
      if (peer.revision === revision && message[part] && about.test(method) && !found.has(key))
        found.set(key, { key, method, part, message: structuredClone(message), request, run });
    });
    const { results } = await run([tap]);
    if (results.some(({ status }) => status === "fail")) throw new Error("An unmutated server fails");
  }
  return [...found.values()];
}

export function mutantsOf(specimen: Specimen): Mutant[] {
  const root = specimen.message[specimen.part];
  // Every modern result names the server in the same way, so the inside of that is changed in only one.
  const repeats = (path: Path) =>
    path[1] === META.serverInfo && path.length > 2 && specimen.method !== "server/discover";
  return pathsIn(root)
    .filter((path) => !repeats(path))
    .flatMap((path) => {
      const retypings = Object.keys(RETYPED).filter((type) => type !== typeOf(valueAt(root, path)));
      return ["drop", "duplicate", ...retypings].map((change) => ({ specimen, path, change }));
    });
}

/** A copy of the message with the change. */
export function mutated({ specimen: { part }, path, change }: Mutant, message) {
  const copy = structuredClone(message);
  const [parent, step] = [valueAt(copy[part], path.slice(0, -1)), path.at(-1) ?? ""];
  if (change in RETYPED) parent[step] = structuredClone(RETYPED[change]);
  else if (typeof step === "number") parent.splice(step, 1, ...(change === "drop" ? [] : [parent[step], parent[step]]));
  else if (change === "drop") delete parent[step];
  else parent[step + TWIN] = parent[step];
  return copy;
}

export const withoutTwins = (json: string): string => json.replaceAll(JSON.stringify(TWIN).slice(1, -1), "");

/** Plants mutants of different specimens. Each changes its message every time that it is sent. */
export function planted(mutants: Mutant[], sent: Set<Mutant>): Plant[] {
  const byKey = new Map(mutants.map((mutant) => [mutant.specimen.key, mutant]));
  const methods = new Set(mutants.map(({ specimen }) => specimen.method));
  return [
    editMessage((message, _peer, request) => {
      const mutant = methods.has(message.method ?? request?.method) && byKey.get(keyOf(message, request));
      if (!mutant) return undefined;
      sent.add(mutant);
      return mutated(mutant, message);
    }),
    editOutput(withoutTwins),
  ];
}

/** As in `tools/list tools.*.name drop`. */
export function labelOf({ specimen, path, change }: Mutant): string {
  return `${specimen.method} ${path.map((step) => (typeof step === "number" ? "*" : step)).join(".")} ${change}`;
}
