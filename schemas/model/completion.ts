import { Type } from "@sinclair/typebox";
import {
  arrayOf,
  boolean,
  changing,
  define,
  integer,
  literal,
  mapOf,
  object,
  optional,
  partial,
  since,
  string,
  union,
  uriTemplate,
} from "./builders.js";
import { nameAndTitle } from "./common.js";
import { request, response, result } from "./messages.js";

const PromptReference = define("PromptReference", object({ type: literal("ref/prompt"), ...nameAndTitle }));
const templateReference = object({ type: literal("ref/resource"), uri: uriTemplate });
const ResourceTemplateReference = changing(define("ResourceReference", templateReference), {
  "2025-06-18": define("ResourceTemplateReference", templateReference),
});

export const CompleteRequest = request("completion/complete", {
  ref: union(PromptReference, ResourceTemplateReference),
  argument: object({ name: string, value: string }),
  context: since("2025-06-18", optional(partial({ arguments: mapOf(string) }))),
});

export const CompleteResult = result("CompleteResult", {
  completion: object({
    values: changing(arrayOf(string), { "2026-07-28": Type.Array(string, { maxItems: 100 }) }),
    total: optional(integer),
    hasMore: optional(boolean),
  }),
});
export const CompleteResultResponse = response("CompleteResultResponse", CompleteResult);
