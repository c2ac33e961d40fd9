import { ERROR, NO_SUCH_NAME, traffic, type RpcError } from "../../harness/api.js";
import type { Resource, ResourceTemplate } from "../../schemas/valid-results.js";
import { uriFault } from "../shared/uri.js";

/** Under a scheme that no server has, so that reading it runs no resource's code. */
export const FOREIGN_URI = `mcp-conformance://missing/${NO_SUCH_NAME}`;

export const foreignRead = traffic({
  name: "the read of a missing resource",
  run: ({ client }) => client.request("resources/read", { uri: FOREIGN_URI }),
});

/** Clients may fetch these themselves, and a server that is asked for one may go to the network. */
export function isWebUri(uri: string): boolean {
  return /^(?:https?|s?ftps?|wss?):/i.test(uri);
}

/** Whether a template might cover the URI. It errs towards yes. */
export function mayMatch(templates: readonly ResourceTemplate[], uri: string): boolean {
  return templates.some(({ uriTemplate }) => uri.startsWith(uriTemplate.split("{", 1).join("")));
}

/** A URI beside a listed one, with the same scheme, host and folder, that no template covers. */
export function missingSibling(
  resources: readonly Resource[],
  templates: readonly ResourceTemplate[],
): string | undefined {
  const folders = new Set<string>();
  for (const { uri } of resources) {
    if (isWebUri(uri) || uriFault(uri)) continue;
    const path = uri.split(/[?#]/, 1).join("");
    const folder = path.slice(0, path.lastIndexOf("/") + 1);
    // Right after "//" the name would be a host, which the server might look up.
    if (folder) folders.add(folder.endsWith("://") ? `${path}/` : folder);
  }
  const siblings = [...folders].slice(0, 10).map((folder) => folder + NO_SUCH_NAME);
  return siblings.find((uri) => !mayMatch(templates, uri));
}

/** Whether an error says that this resource is missing, as opposed to invalid, forbidden or out of reach. */
export function saysMissing({ code, message }: RpcError, uri: string): boolean {
  if (code === ERROR.resourceNotFound) return true;
  if (/(?:unknown|no such) resource|resource not found/i.test(message)) return true;
  return message.includes(uri) && /not found|not exist/i.test(message);
}
