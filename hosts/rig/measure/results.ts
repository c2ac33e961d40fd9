import type { JsonObject } from "../../../schemas/json.js";
import { rpcError, textResult } from "../../../tests/reference/index.js";
import { PNG } from "../../../tests/reference/icons.js";
import type { MeasuredHost } from "../../measured.js";
import { PLAIN_SCHEMA } from "../features/feature.js";
import type { Host } from "../launch.js";
import { LEGACY_ONLY, runTrials } from "../trial.js";

const content = (block: JsonObject): JsonObject => ({ content: [block] });
const WAV = "UklGRiQAAABXQVZFZm10IBAAAAABAAEAQB8AAEAfAAABAAgAZGF0YQAAAAA=";

interface Kind {
  /** The result, with the mark in the part that is asked about. */
  result(mark: string): JsonObject;
  /** What to look for in the next request to the model, if not the mark. */
  readonly sign?: string;
  readonly outputSchema?: JsonObject;
}

const KINDS: Record<string, Kind> = {
  Text: { result: textResult },
  "Structured content alone": { result: (p) => ({ content: [], structuredContent: { p } }) },
  "Structured content beside other text": { result: (p) => ({ ...textResult("Done"), structuredContent: { p } }) },
  "Text beside structured content": { result: (mark) => ({ ...textResult(mark), structuredContent: { p: "a" } }) },
  "A result that breaks its output schema": {
    result: (mark) => ({ ...textResult(mark), structuredContent: { p: 1, mark } }),
    outputSchema: PLAIN_SCHEMA,
  },
  "Text alone, despite an output schema": { result: textResult, outputSchema: PLAIN_SCHEMA },
  "An image": { result: () => content({ type: "image", data: PNG, mimeType: "image/png" }), sign: PNG.slice(0, 10) },
  Audio: { result: () => content({ type: "audio", data: WAV, mimeType: "audio/wav" }), sign: WAV.slice(0, 20) },
  "The URI of a resource link": {
    result: (mark) => content({ type: "resource_link", name: "a", uri: `note:${mark}` }),
  },
  "The text of an embedded resource": {
    result: (text) => content({ type: "resource", resource: { uri: "note:a", mimeType: "text/plain", text } }),
  },
  "The text of a tool error": { result: (mark) => ({ ...textResult(mark), isError: true }) },
  "The message of a JSON-RPC error": {
    result(mark) {
      throw rpcError(-32603, mark);
    },
  },
};

export async function measureResults(host: Host): Promise<MeasuredHost["results"]> {
  const kinds = Object.entries(KINDS).map(([title, kind], index) => ({ title, kind, mark: `mark${index}mark` }));
  const tools = kinds.map(({ kind, mark }, index) => {
    return { name: `result${index}`, outputSchema: kind.outputSchema, run: () => kind.result(mark) };
  });
  const [outcome] = await runTrials(host, [{ revisions: LEGACY_ONLY, tools }], ({ name }) => /result\d+$/.test(name));
  const called = outcome?.sent.filter(({ method }) => method === "tools/call").length;
  if (called !== tools.length) throw new Error(`${host.id} made ${called} of ${tools.length} calls.`);
  const next = JSON.stringify(outcome?.requests[1] ?? "");
  return Object.fromEntries(kinds.map(({ title, kind, mark }) => [title, next.includes(kind.sign ?? mark)]));
}
