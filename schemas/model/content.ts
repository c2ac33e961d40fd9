import type { Span } from "../revisions.js";
import {
  base64,
  define,
  integer,
  literal,
  namedDuring,
  object,
  optional,
  string,
  union,
  uri,
  type Fields,
  type Shape,
} from "./builders.js";
import { annotated, itemMeta, listed } from "./common.js";

const contents = { uri, mimeType: optional(string), ...itemMeta };
export const ResourceContents = define("ResourceContents", object(contents));
export const textOrBlob = union(
  define("TextResourceContents", object({ ...contents, text: string })),
  define("BlobResourceContents", object({ ...contents, blob: base64 })),
);

export const resourceFields = { uri, ...listed, mimeType: optional(string), size: optional(integer), ...annotated };

function block(name: string, type: string, fields: Fields, span?: Span): Shape {
  return define(name, object({ type: literal(type), ...fields, ...annotated, ...itemMeta }), span);
}

const media = { data: base64, mimeType: string };
export const TextContent = block("TextContent", "text", { text: string });
export const ImageContent = block("ImageContent", "image", media);
export const AudioContent = block("AudioContent", "audio", media, { since: "2025-03-26" });
const ResourceLink = block("ResourceLink", "resource_link", resourceFields, { since: "2025-06-18" });
const EmbeddedResource = block("EmbeddedResource", "resource", { resource: textOrBlob });

export const ContentBlock = namedDuring(
  { since: "2025-06-18" },
  "ContentBlock",
  union(TextContent, ImageContent, AudioContent, ResourceLink, EmbeddedResource),
);
