import { isRevision, modernRevision, NEWEST_MODERN, type Revision } from "../../schemas/revisions.js";
import { dig, objectOr, type JsonObject } from "../basics/json.js";
import { legacyRevision, NEWEST_LEGACY, provesModern } from "../survey/handshake.js";
import type { Call, Message, Reply } from "../wire/message.js";
import { META } from "../wire/names.js";

/** Works out from a launch's first frames which revision the two sides used. */
export class Negotiation {
  /** Set once the server has shown that it speaks it. */
  revision: Revision | undefined;
  /** Later traffic cannot change the outcome. */
  settled = false;
  /** The client's latest attempt to open, and the answer. */
  request: Call | undefined;
  reply: Reply | undefined;
  /** Undefined when a modern client never asked. */
  serverCapabilities: JsonObject | undefined;

  /** The revision that the client's messages are held to. */
  get clientRevision(): Revision {
    const { request } = this;
    if (this.revision) return this.revision;
    if (request?.method === "initialize") return legacyRevision(request.params.protocolVersion) ?? NEWEST_LEGACY;
    return request ? (modernRevision(versionOf(request)) ?? NEWEST_MODERN) : NEWEST_LEGACY;
  }

  get clientCapabilities(): JsonObject {
    return this.request?.method === "initialize" ? objectOr(this.request.params.capabilities) : {};
  }

  /** Some clients call `server/discover` in a launch of its own, so what was `discovered` there carries over. */
  add(messages: readonly Message[], discovered: JsonObject | undefined): void {
    for (const message of messages) {
      if (message.from === "client" && message.kind === "request" && opens(message)) {
        this.request = message;
        this.reply = undefined;
      } else if (message.from === "server" && message.kind === "reply" && opens(message.request)) {
        this.#answered(message, discovered);
      }
    }
  }

  #answered(reply: Reply, discovered: JsonObject | undefined): void {
    const { request, result } = reply;
    if (request === this.request) this.reply = reply;
    if (!result) return;
    const modern = modernRevision(versionOf(request));
    if (request.method === "initialize") {
      const { protocolVersion: offered } = result;
      this.revision = legacyRevision(typeof offered === "string" ? offered : request.params.protocolVersion);
      this.serverCapabilities = objectOr(result.capabilities);
      [this.request, this.reply, this.settled] = [request, reply, true];
    } else if (request.method === "server/discover") {
      // The client may still fall back to initialize.
      if (!provesModern(reply) || !isRevision(versionOf(request) ?? NEWEST_MODERN)) return;
      this.revision = modern ?? NEWEST_MODERN;
      this.serverCapabilities = objectOr(result.capabilities);
    } else if (modern && (this.revision || discovered || result.resultType)) {
      // A legacy server may answer a modern request in its own way, which is no claim to be modern.
      this.revision = modern;
      this.serverCapabilities ??= discovered;
      this.settled = true;
    }
  }
}

export function versionOf({ params }: Call): unknown {
  return dig(params, "_meta", META.protocolVersion);
}

function opens(request: Call): boolean {
  return ["initialize", "server/discover"].includes(request.method) || versionOf(request) !== undefined;
}
