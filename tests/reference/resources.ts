import { eraOf } from "../../schemas/revisions.js";
import type { Call } from "./definition.js";
import { ICONS, PNG } from "./icons.js";
import { type Fields, INVALID_PARAMS, RESOURCE_NOT_FOUND, requireString, rpcError } from "./jsonrpc.js";
import { page } from "./pagination.js";
import { shape } from "./shape.js";

/** `text` or `blob` is what reading it gives. Neither is listed. */
export interface Resource extends Fields {
  uri: string;
  name: string;
  text?: string;
  blob?: string;
}

export interface ResourceTemplate extends Fields {
  uriTemplate: string;
  name: string;
  /** What completion offers, by variable. It is not listed. */
  suggestions?: Record<string, string[]>;
  /** The text at a URI, or undefined when the template has nothing there. */
  read?: (uri: string) => string | undefined;
}

export function defaultResources(): Resource[] {
  return [
    {
      uri: "reference://files/greeting.txt",
      name: "greeting.txt",
      title: "Greeting",
      description: "A greeting in several scripts: héllo, 世界.",
      mimeType: "text/plain",
      icons: structuredClone(ICONS),
      annotations: { audience: ["user"], priority: 0.5 },
      text: "héllo, 世界 🌍\nA second line.",
    },
    {
      uri: "reference://files/pixel.png",
      name: "pixel.png",
      title: "Pixel",
      description: "A picture of one pixel.",
      mimeType: "image/png",
      blob: PNG,
    },
    {
      uri: "reference://files/settings.json",
      name: "settings.json",
      title: "Settings",
      description: "Some settings.",
      mimeType: "application/json",
      text: '{"theme":"dark"}',
    },
  ];
}

function template(name: string, title: string, ids: string[]): ResourceTemplate {
  const base = `reference://${name}/`;
  return {
    uriTemplate: `${base}{id}`,
    name,
    title,
    description: `One of the ${name}, by id.`,
    mimeType: "text/plain",
    suggestions: { id: ids },
    read: (uri) => ids.find((id) => uri === base + id),
  };
}

export function defaultTemplates(): ResourceTemplate[] {
  return [
    template("notes", "Notes", ["first", "second"]),
    template("colors", "Colors", ["red", "green", "blue"]),
    template("seasons", "Seasons", ["spring", "summer", "autumn", "winter"]),
  ];
}

export function listResources(call: Call): Fields {
  const listed = call.server.resources.map(({ text: _text, blob: _blob, ...rest }) =>
    shape("item", rest, call.revision),
  );
  return page(call, "resources", listed);
}

export function listTemplates(call: Call): Fields {
  const listed = call.server.resourceTemplates.map(({ suggestions: _suggestions, ...rest }) =>
    shape("item", rest, call.revision),
  );
  return page(call, "resourceTemplates", listed);
}

function contentsOf({ params, server, revision }: Call): Fields & { uri: string } {
  const uri = requireString(params.uri, "uri");
  const resource = server.resources.find((candidate) => candidate.uri === uri);
  if (resource) {
    const { mimeType, text = "", blob } = resource;
    return { uri, mimeType, ...(blob === undefined ? { text } : { blob }) };
  }
  for (const { mimeType, read } of server.resourceTemplates) {
    const text = read?.(uri);
    if (text !== undefined) return { uri, mimeType, text };
  }
  if (!URL.canParse(uri)) throw rpcError(INVALID_PARAMS, "uri must be a URI");
  throw rpcError(eraOf(revision) === "modern" ? INVALID_PARAMS : RESOURCE_NOT_FOUND, "Resource not found", { uri });
}

export function readResource(call: Call): Fields {
  return { contents: [contentsOf(call)] };
}

export function subscribe(call: Call): Fields {
  call.peer.subscribed.add(contentsOf(call).uri);
  return {};
}

export function unsubscribe({ params, peer }: Call): Fields {
  peer.subscribed.delete(requireString(params.uri, "uri"));
  return {};
}
