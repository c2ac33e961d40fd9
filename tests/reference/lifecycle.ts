import { type Era, eraOf, type Revision } from "../../schemas/revisions.js";
import type { Call, ServerDefinition } from "./definition.js";
import {
  type Fields,
  INVALID_PARAMS,
  isObject,
  META,
  METHOD_NOT_FOUND,
  metaOf,
  type Request,
  requireObject,
  requireString,
  rpcError,
  UNSUPPORTED_VERSION,
} from "./jsonrpc.js";
import { requireLevel } from "./notices.js";
import type { Peer } from "./peer.js";
import { shape } from "./shape.js";

/** The terms under which a request is served. */
export interface Terms {
  readonly revision: Revision;
  readonly clientCapabilities: Fields;
}

/** The server's revisions, newest first. */
export function spoken({ revisions }: ServerDefinition, era?: Era): Revision[] {
  return revisions
    .filter((revision) => era === undefined || eraOf(revision) === era)
    .toSorted((a, b) => b.localeCompare(a));
}

function offer(server: ServerDefinition, era: Era, wanted: unknown, capabilities: unknown): Terms | undefined {
  const revisions = spoken(server, era);
  const revision = revisions.find((candidate) => candidate === wanted) ?? revisions[0];
  return revision && { revision, clientCapabilities: isObject(capabilities) ? capabilities : {} };
}

/** Picks the era and revision for a request, however faulty. Refusing it comes later. */
export function termsFor(request: Request, peer: Peer): Terms {
  const { server, handshake } = peer;
  const { method, params } = request;
  const meta = metaOf(request);
  const modern = offer(server, "modern", meta[META.protocolVersion], meta[META.clientCapabilities]);
  const offered = offer(server, "legacy", params?.protocolVersion, params?.capabilities);
  const legacy = method === "initialize" ? offered : (handshake ?? offered);
  const claimsModern = META.protocolVersion in meta || META.clientCapabilities in meta;
  // A legacy client may ping before its handshake.
  const opensLegacy = method === "initialize" || (method === "ping" && peer.era !== "modern");
  const terms = !claimsModern && (handshake || opensLegacy) ? (legacy ?? modern) : (modern ?? legacy);
  if (!terms) throw new Error("The reference server needs at least one revision");
  return terms;
}

/** Refuses a modern request whose `_meta` is incomplete or names another version. */
export function checkModernRequest({ request, params, revision, server }: Call): void {
  const meta = metaOf(request);
  const supported = spoken(server);
  if (request.method === "initialize") {
    const code = META.protocolVersion in meta ? METHOD_NOT_FOUND : INVALID_PARAMS;
    const message = `${revision} has no initialize. Supported protocol versions: ${supported.join(", ")}`;
    throw rpcError(code, message, { supported, requested: params.protocolVersion });
  }
  const requested = requireString(meta[META.protocolVersion], `_meta["${META.protocolVersion}"]`);
  if (!supported.some((candidate) => candidate === requested)) {
    throw rpcError(UNSUPPORTED_VERSION, "Unsupported protocol version", { supported, requested });
  }
  if (requested !== revision) throw rpcError(INVALID_PARAMS, `${requested} opens with initialize, not with _meta`);
  requireObject(meta[META.clientCapabilities], `_meta["${META.clientCapabilities}"]`);
  if (META.clientInfo in meta) checkClientInfo(meta[META.clientInfo]);
  if (META.logLevel in meta) requireLevel(meta[META.logLevel]);
}

function checkClientInfo(value: unknown): void {
  const { name, version } = requireObject(value, "clientInfo");
  requireString(name, "clientInfo.name");
  requireString(version, "clientInfo.version");
}

export function initialize({ params, revision, server }: Call): Fields {
  requireString(params.protocolVersion, "protocolVersion");
  requireObject(params.capabilities, "capabilities");
  checkClientInfo(params.clientInfo);
  return {
    protocolVersion: revision,
    capabilities: shape("capabilities", server.capabilities, revision),
    serverInfo: shape("info", server.info, revision),
    instructions: server.instructions,
  };
}

export function discover({ server }: Call): Fields {
  return { supportedVersions: spoken(server), capabilities: server.capabilities, instructions: server.instructions };
}
