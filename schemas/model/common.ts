import { Type } from "@sinclair/typebox";
import { MODERN } from "../revisions.js";
import {
  anyObject,
  arrayOf,
  changing,
  choice,
  define,
  fraction,
  mapOf,
  namedDuring,
  object,
  optional,
  partial,
  primitive,
  since,
  string,
  union,
  uri,
} from "./builders.js";

export const RequestId = define("RequestId", primitive("string", "integer"));
export const ProgressToken = define("ProgressToken", primitive("string", "integer"));
export const Cursor = define("Cursor", string);
export const Role = define("Role", choice("user", "assistant"));
export const LoggingLevel = define(
  "LoggingLevel",
  choice("debug", "info", "notice", "warning", "error", "critical", "alert", "emergency"),
);

const jsonValue = Type.Ref("JSONValue");
export const JSONObject = define("JSONObject", mapOf(jsonValue), MODERN);
export const JSONArray = define("JSONArray", arrayOf(jsonValue), MODERN);
export const JSONValue = define(
  "JSONValue",
  union(JSONObject, arrayOf(jsonValue), primitive("string", "number", "boolean", "null")),
  MODERN,
);

/** An object whose contents the protocol leaves to the implementation. */
export const settings = changing(anyObject, { "2026-07-28": JSONObject });

export const MetaObject = namedDuring(MODERN, "MetaObject", anyObject);

/** The `_meta` of a thing inside a message, such as a tool or a content block. */
export const itemMeta = { _meta: since("2025-06-18", optional(MetaObject)) };

export const nameAndTitle = { name: string, title: since("2025-06-18", optional(string)) };
export const BaseMetadata = define("BaseMetadata", object(nameAndTitle), { since: "2025-06-18" });

const Icon = define(
  "Icon",
  object({
    src: uri,
    mimeType: optional(string),
    sizes: optional(arrayOf(string)),
    theme: optional(choice("light", "dark")),
  }),
  { since: "2025-11-25" },
);
const icons = { icons: optional(arrayOf(Icon)) };
export const Icons = define("Icons", object(icons), { since: "2025-11-25" });

/** What tools, prompts, resources and resource templates have in common. */
export const listed = { ...nameAndTitle, description: optional(string), ...icons, ...itemMeta };

const Annotations = namedDuring(
  { since: "2025-03-26" },
  "Annotations",
  partial({ audience: arrayOf(Role), priority: fraction, lastModified: since("2025-06-18", string) }),
);
export const annotated = { annotations: optional(Annotations) };
export const Annotated = define("Annotated", object(annotated), { until: "2024-11-05" });

export const Implementation = define(
  "Implementation",
  object({
    ...nameAndTitle,
    version: string,
    description: since("2025-11-25", optional(string)),
    websiteUrl: since("2025-11-25", optional(uri)),
    ...icons,
  }),
);
