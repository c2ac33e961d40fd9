import { isObject } from "../schemas/json.js";
import type { Era } from "../schemas/revisions.js";

/** `opening` is the result of `initialize` or `server/discover`, `list` that of `tools/list`, and `reply` holds either. */
export type Holder = "tool" | "prompt" | "resource" | "list" | "opening" | "reply";
export type FieldFault = "missing" | "null" | "mistyped";

export interface Field {
  readonly holder: Holder;
  readonly path: readonly string[];
  readonly type: "string" | "number" | "boolean" | "object" | "array";
  readonly required: boolean;
  /** The one era that has it, if the other does not. */
  readonly era?: Era;
}

/** A path that ends in "?" is optional. */
function fields(holder: Holder, types: Record<string, Field["type"]>, era?: Era): Field[] {
  return Object.entries(types).map(([name, type]) => {
    return { holder, path: name.replace("?", "").split("."), type, required: !name.endsWith("?"), era };
  });
}

/** What a host reads on its way to the tools. The rig spoils each in turn, and a run looks for the same. */
export const FIELDS: readonly Field[] = [
  ...fields("reply", { jsonrpc: "string" }),
  ...fields("opening", {
    capabilities: "object",
    "capabilities.tools": "object",
    "capabilities.tools.listChanged?": "boolean",
    "capabilities.prompts?": "object",
    "capabilities.resources?": "object",
    "capabilities.logging?": "object",
    "capabilities.completions?": "object",
    "capabilities.experimental?": "object",
    "instructions?": "string",
    "_meta?": "object",
  }),
  ...fields(
    "opening",
    {
      protocolVersion: "string",
      serverInfo: "object",
      "serverInfo.name": "string",
      "serverInfo.version": "string",
      "serverInfo.title?": "string",
      "serverInfo.icons?": "array",
    },
    "legacy",
  ),
  ...fields(
    "opening",
    { supportedVersions: "array", resultType: "string", ttlMs: "number", cacheScope: "string" },
    "modern",
  ),
  ...fields("list", { "nextCursor?": "string", "_meta?": "object" }),
  ...fields("list", { resultType: "string", ttlMs: "number", cacheScope: "string" }, "modern"),
  ...fields("prompt", { name: "string", "title?": "string", "description?": "string", "arguments?": "array" }),
  ...fields("resource", { uri: "string", name: "string", "description?": "string", "mimeType?": "string" }),
  ...fields("tool", {
    name: "string",
    "title?": "string",
    "description?": "string",
    inputSchema: "object",
    "inputSchema.type": "string",
    "inputSchema.properties?": "object",
    "inputSchema.required?": "array",
    "outputSchema?": "object",
    "outputSchema.type": "string",
    "outputSchema.properties?": "object",
    "outputSchema.required?": "array",
    "annotations?": "object",
    "annotations.title?": "string",
    "annotations.readOnlyHint?": "boolean",
    "annotations.destructiveHint?": "boolean",
    "annotations.idempotentHint?": "boolean",
    "annotations.openWorldHint?": "boolean",
    "icons?": "array",
    "execution?": "object",
    "_meta?": "object",
  }),
];

export function faultsOf({ required }: Field): FieldFault[] {
  return required ? ["missing", "null", "mistyped"] : ["null", "mistyped"];
}

export function fieldFeatureId({ holder, path }: Field, fault: FieldFault): string {
  return `${holder}.${path.join(".")} ${fault}`;
}

/** A field inside something that is absent or spoilt has no fault of its own. */
export function faultIn(holder: unknown, { path, type, required }: Field): FieldFault | undefined {
  let value = holder;
  for (const key of path) {
    if (!isObject(value)) return undefined;
    value = value[key];
  }
  if (value === undefined) return required ? "missing" : undefined;
  if (value === null) return "null";
  return (Array.isArray(value) ? "array" : typeof value) === type ? undefined : "mistyped";
}
