import type { Call } from "./definition.js";
import { type Fields, INVALID_PARAMS, requireObject, requireString, rpcError } from "./jsonrpc.js";
import { findPrompt } from "./prompts.js";

const MOST_VALUES = 100;

export function complete(call: Call): Fields {
  const argument = requireObject(call.params.argument, "argument");
  const name = requireString(argument.name, "argument.name");
  const typed = requireString(argument.value, "argument.value");
  const suggestions = new Map(Object.entries(suggestionsFor(call, requireObject(call.params.ref, "ref")) ?? {}));
  const matches = (suggestions.get(name) ?? []).filter((value) => value.startsWith(typed));
  const total = matches.length;
  return { completion: { values: matches.slice(0, MOST_VALUES), total, hasMore: total > MOST_VALUES } };
}

function suggestionsFor(call: Call, ref: Fields): Record<string, string[]> | undefined {
  if (ref.type === "ref/prompt") return findPrompt(call, requireString(ref.name, "ref.name")).suggestions;
  if (ref.type !== "ref/resource") throw rpcError(INVALID_PARAMS, "ref.type must be ref/prompt or ref/resource");
  const uri = requireString(ref.uri, "ref.uri");
  const template = call.server.resourceTemplates.find(({ uriTemplate }) => uriTemplate === uri);
  if (template || call.server.resources.some((resource) => resource.uri === uri)) return template?.suggestions;
  throw rpcError(INVALID_PARAMS, `Unknown resource template: ${uri}`);
}
