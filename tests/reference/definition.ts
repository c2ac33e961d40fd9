import { REVISIONS, type Revision } from "../../schemas/revisions.js";
import { ICONS } from "./icons.js";
import type { Fields, Notification, Request } from "./jsonrpc.js";
import type { Peer } from "./peer.js";
import { defaultPrompts, type Prompt } from "./prompts.js";
import { defaultResources, defaultTemplates, type Resource, type ResourceTemplate } from "./resources.js";
import { defaultTools, type Tool } from "./tools.js";
import type { Exchange, Head, SseEvent } from "./http/exchange.js";
import type { Session } from "./http/legacy.js";

/** One request as a feature sees it. The revision is fixed here, since the peer's can move on. */
export interface Call {
  readonly request: Request;
  readonly params: Fields;
  readonly revision: Revision;
  readonly peer: Peer;
  readonly server: ServerDefinition;
}

/** Each list runs in the order planted, so the first middleware is the outermost. */
export interface Hooks {
  request: ((request: Request, peer: Peer, next: (request?: Request) => Promise<unknown>) => unknown)[];
  notification: ((notification: Notification, peer: Peer) => unknown)[];
  result: ((result: Fields, request: Request, peer: Peer) => unknown)[];
  message: ((message: Fields, peer: Peer, request?: Request) => unknown)[];
  output: ((line: string, peer: Peer) => string | Buffer)[];
  chunk: ((chunk: string) => string)[];
  input: ((line: string, peer: Peer, next: (line?: string) => void) => unknown)[];
  start: ((peer: Peer) => unknown)[];
  ready: ((peer: Peer) => unknown)[];
  endOfInput: ((peer: Peer, next: () => void) => unknown)[];
  sigterm: ((peer: Peer, next: () => void) => unknown)[];
  http: ((exchange: Exchange, next: () => Promise<unknown>, sessions: Map<string, Session>) => unknown)[];
  head: ((head: Head, exchange: Exchange) => unknown)[];
  event: ((text: string, event: SseEvent, exchange: Exchange) => string | Buffer | undefined)[];
}

/** Written in the newest revision's terms. Fields that an older revision lacks are left out when it is served. */
export interface ServerDefinition {
  revisions: Revision[];
  info: Fields;
  instructions?: string;
  capabilities: Record<string, Fields | undefined>;
  tools: Tool[];
  prompts: Prompt[];
  resources: Resource[];
  resourceTemplates: ResourceTemplate[];
  pageSize: number;
  /** Legal ways of serving Streamable HTTP. `listens` offers the GET stream. */
  http: { replies: "json" | "stream"; sessions: boolean; listens: boolean; resumable: boolean };
  hooks: Hooks;
}

/** A fault or a legal variation. */
export type Plant = (server: ServerDefinition) => void;

export function define(plants: readonly Plant[]): ServerDefinition {
  const server: ServerDefinition = {
    revisions: [...REVISIONS],
    info: { name: "reference", title: "Reference server", version: "1.0.0", icons: structuredClone(ICONS) },
    instructions: "A small server whose tools, prompts and resources touch nothing outside it.",
    capabilities: {
      tools: { listChanged: true },
      prompts: { listChanged: true },
      resources: { listChanged: true, subscribe: true },
      completions: {},
      logging: {},
    },
    tools: defaultTools(),
    prompts: defaultPrompts(),
    resources: defaultResources(),
    resourceTemplates: defaultTemplates(),
    pageSize: 2,
    http: { replies: "stream", sessions: true, listens: true, resumable: true },
    hooks: {
      request: [],
      notification: [],
      result: [],
      message: [],
      output: [],
      chunk: [],
      input: [],
      start: [],
      ready: [],
      endOfInput: [],
      sigterm: [],
      http: [],
      head: [],
      event: [],
    },
  };
  for (const plant of plants) plant(server);
  return server;
}
