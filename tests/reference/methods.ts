import { eraOf, LEGACY, MODERN, type Span, within } from "../../schemas/revisions.js";
import { complete } from "./completion.js";
import type { Call } from "./definition.js";
import {
  copy,
  type Fields,
  isObject,
  META,
  METHOD_NOT_FOUND,
  type Request,
  requireObject,
  rpcError,
} from "./jsonrpc.js";
import { checkModernRequest, discover, initialize, termsFor } from "./lifecycle.js";
import { setLevel } from "./notices.js";
import type { Peer } from "./peer.js";
import { getPrompt, listPrompts } from "./prompts.js";
import { listResources, listTemplates, readResource, subscribe, unsubscribe } from "./resources.js";
import { listen } from "./subscriptions.js";
import { callTool, listTools } from "./tools.js";

interface Method extends Span {
  readonly serve: (call: Call) => Fields | Promise<Fields>;
  /** The capability that must be declared, and the flag that must be set on it. */
  readonly needs?: readonly [capability: string, flag?: string];
  readonly cacheable?: true;
}

const METHODS: Record<string, Method> = {
  initialize: { ...LEGACY, serve: initialize },
  ping: { ...LEGACY, serve: () => ({}) },
  "server/discover": { ...MODERN, serve: discover, cacheable: true },
  "subscriptions/listen": { ...MODERN, serve: listen },
  "tools/list": { serve: listTools, needs: ["tools"], cacheable: true },
  "tools/call": { serve: callTool, needs: ["tools"] },
  "prompts/list": { serve: listPrompts, needs: ["prompts"], cacheable: true },
  "prompts/get": { serve: getPrompt, needs: ["prompts"] },
  "resources/list": { serve: listResources, needs: ["resources"], cacheable: true },
  "resources/templates/list": { serve: listTemplates, needs: ["resources"], cacheable: true },
  "resources/read": { serve: readResource, needs: ["resources"], cacheable: true },
  "resources/subscribe": { ...LEGACY, serve: subscribe, needs: ["resources", "subscribe"] },
  "resources/unsubscribe": { ...LEGACY, serve: unsubscribe, needs: ["resources", "subscribe"] },
  "completion/complete": { serve: complete, needs: ["completions"] },
  "logging/setLevel": { ...LEGACY, serve: setLevel, needs: ["logging"] },
};

function isOffered(method: Method, { revision, server }: Call): boolean {
  if (!within(revision, method)) return false;
  if (!method.needs) return true;
  const [name, flag] = method.needs;
  const capability = server.capabilities[name];
  return Boolean(flag === undefined ? capability : capability?.[flag]);
}

/** Adds what the request's revision wants on a result: `resultType`, caching hints and the server's identity. */
export function finish(result: Fields, request: Request, peer: Peer): Fields {
  const { revision } = termsFor(request, peer);
  if (eraOf(revision) === "legacy") return result;
  // A plant's own result is no licence to overlook a faulty _meta.
  checkModernRequest({ request, params: request.params ?? {}, revision, peer, server: peer.server });
  return {
    resultType: "complete",
    ...(METHODS[request.method]?.cacheable && { ttlMs: 60_000, cacheScope: "public" }),
    ...result,
    _meta: { [META.serverInfo]: peer.server.info, ...(isObject(result._meta) && result._meta) },
  };
}

/** Validates and serves a request. It gives the result after planted edits, or throws the error to answer with. */
export async function serve(request: Request, peer: Peer): Promise<unknown> {
  const { server } = peer;
  const { revision } = peer.adopt(request);
  const call: Call = { request, params: requireObject(request.params ?? {}, "params"), revision, peer, server };
  if (eraOf(revision) === "modern") checkModernRequest(call);
  const method = Object.hasOwn(METHODS, request.method) ? METHODS[request.method] : undefined;
  if (!method || !isOffered(method, call)) throw rpcError(METHOD_NOT_FOUND, `Method not found: ${request.method}`);
  let result: unknown = copy(finish(await method.serve(call), request, peer));
  for (const edit of server.hooks.result) {
    const replacement = isObject(result) ? await edit(result, request, peer) : undefined;
    if (replacement !== undefined) result = replacement;
  }
  return result;
}
