import { isObject, objectOr, type JsonObject } from "./json.js";
import { MODERN, type Span } from "./revisions.js";

/** What a server showed of itself under one revision. */
export interface Offer {
  readonly capabilities: JsonObject;
  readonly tools?: readonly JsonObject[];
  readonly resources?: readonly JsonObject[];
}

export interface Extension {
  /** Its key in the `extensions` of either side's capabilities. */
  readonly id: string;
  readonly title: string;
  readonly version: string;
  /** The text that its rules and its ledger follow, on GitHub. */
  readonly source: { readonly repository: string; readonly commit: string; readonly path: string };
  /** The revisions that it extends. */
  readonly span: Span;
  /** What the usual client declares, for an extension that servers hide from other clients. */
  readonly clientSettings?: JsonObject;
  /** By method, the `resultType` that it adds. */
  readonly resultTypes?: Readonly<Record<string, string>>;
  /** For one that a server need not declare. */
  readonly showsIn?: (offer: Offer) => boolean;
}

export const VIEW_TYPE = "text/html;profile=mcp-app";

/** By the topic of its rules, which is also the name of its model and of its page in the ledger. */
export const EXTENSIONS = {
  apps: {
    id: "io.modelcontextprotocol/ui",
    title: "MCP Apps",
    version: "2026-01-26",
    source: {
      repository: "modelcontextprotocol/ext-apps",
      commit: "298e884ec3f02daba085acdb02042d73bd00b355",
      path: "specification/2026-01-26/apps.mdx",
    },
    span: {},
    clientSettings: { mimeTypes: [VIEW_TYPE] },
    showsIn: ({ tools = [], resources = [] }) =>
      tools.some(hasAppMeta) || resources.some(({ mimeType }) => isViewType(mimeType)),
  },
  tasks: {
    id: "io.modelcontextprotocol/tasks",
    title: "the tasks extension",
    version: "SEP-2663",
    source: {
      repository: "modelcontextprotocol/ext-tasks",
      commit: "e4345978be1f602f1fc48d89051e8559dd5302a6",
      path: "specification/draft/tasks.md",
    },
    span: MODERN,
    resultTypes: { "tools/call": "task" },
  },
  skills: {
    id: "io.modelcontextprotocol/skills",
    title: "Skills",
    version: "SEP-2640",
    source: {
      repository: "modelcontextprotocol/modelcontextprotocol",
      commit: "753b9f2be43e07fdd070e535d75f190cff14beea",
      path: "seps/2640-skills-extension.md",
    },
    span: {},
  },
} as const satisfies Record<string, Extension>;

export type ExtensionName = keyof typeof EXTENSIONS;

/** The extension that a clause or a ledger entry is about, going by a page such as `extensions/apps#overview`. */
export function extensionAt(at: string): Extension | undefined {
  const name = /^extensions\/([^#]*)/.exec(at)?.[1];
  return name === undefined ? undefined : Object.entries(EXTENSIONS).find(([each]) => each === name)?.[1];
}

export function usesExtension({ id, showsIn }: Extension, offer: Offer): boolean {
  return Boolean(objectOr(offer.capabilities.extensions)[id]) || (showsIn?.(offer) ?? false);
}

/** The ids of all that it declares or shows, whether or not the checker has rules for them. */
export function extensionsOf(offer: Offer): string[] {
  const declared = Object.entries(objectOr(offer.capabilities.extensions)).filter(([, settings]) => settings);
  const shown = Object.values<Extension>(EXTENSIONS).filter((extension) => usesExtension(extension, offer));
  return [...new Set([...declared.map(([id]) => id), ...shown.map(({ id }) => id)])].sort();
}

/** Anyone may put a key called `ui` in `_meta`, so it counts only with something of MCP Apps in it. */
export function hasAppMeta(tool: JsonObject): boolean {
  const { ui, "ui/resourceUri": flat } = objectOr(tool._meta);
  if (flat !== undefined || (isObject(ui) && ("resourceUri" in ui || "visibility" in ui))) return true;
  return ui !== undefined && JSON.stringify(ui).includes('"ui://');
}

/** The URI of a tool's view, in the current form or the deprecated one. */
export function viewUriOf(tool: JsonObject): string | undefined {
  const meta = objectOr(tool._meta);
  const uri = objectOr(meta.ui).resourceUri ?? meta["ui/resourceUri"];
  return typeof uri === "string" ? uri : undefined;
}

/** In any spelling that means the same as a MIME type. */
export function isViewType(type: unknown): boolean {
  if (typeof type !== "string") return false;
  const [essence, ...parameters] = type.toLowerCase().replaceAll(/[\s"]/g, "").split(";");
  return essence === "text/html" && parameters.includes("profile=mcp-app");
}
