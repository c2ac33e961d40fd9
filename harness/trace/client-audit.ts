import type { ClientFault } from "../../reports/report.js";
import { formatPath, spanOfMethod, type Protocol, type Violation } from "../../schemas/protocol.js";
import { eraOf } from "../../schemas/revisions.js";
import { cut, dig, isObject, quote } from "../basics/json.js";
import type { Frame, FrameDefect } from "../wire/frame.js";
import type { Call, Message, Reply, Stray } from "../wire/message.js";
import { META } from "../wire/names.js";
import { versionOf } from "./negotiation.js";

const FRAMING: Record<FrameDefect, string> = {
  "not-a-message": "The client wrote something that is no JSON-RPC message.",
  "invalid-utf8": "A message is not valid UTF-8.",
  "embedded-newline": "A message is spread over several lines.",
  "missing-newline": "A message is not followed by a newline.",
  "behind-noise": "A message follows other text on its line.",
};

export type Complain = (kind: ClientFault["kind"], message: string, frame: Frame) => void;

/** Finds the client's faults in one launch, and knows which of the server's messages may be reactions to them. */
export class ClientAudit {
  readonly #protocol: Protocol;
  readonly #legacy: boolean;
  readonly #complain: Complain;
  readonly #awaited = new Map<unknown, string>();
  readonly #excused = new WeakSet<Call>();
  #handshake: "unsent" | "sent" | "answered" = "unsent";
  #initialized = false;
  #skippedInitialized = false;
  /** After input that it cannot read, nothing says which responses a server owes. */
  #garbled = false;
  #triedOtherEra = false;

  constructor(protocol: Protocol, complain: Complain) {
    this.#protocol = protocol;
    this.#legacy = eraOf(protocol.revision) === "legacy";
    this.#complain = complain;
  }

  /** The methods of the client's requests that have had no reply, and were not cancelled. */
  get unanswered(): string[] {
    return [...this.#awaited.values()];
  }

  /** Takes every frame, and gives those of its messages that the monitors may see. */
  screen(frame: Frame, messages: readonly Message[]): Message[] {
    if (frame.from === "server") return messages.filter((message) => this.#bindsServer(message));
    const unreadable = frame.defects.map((defect) => FRAMING[defect]);
    const { revision } = this.#protocol;
    if (Array.isArray(frame.value) && revision !== "2025-03-26") unreadable.push(`${revision} has no batches.`);
    for (const problem of unreadable) this.#complain("framing", problem, frame);
    this.#garbled ||= unreadable.length > 0;
    return messages.filter((message) => {
      if (message.kind === "reply" || message.kind === "stray") {
        this.#checkResponse(message);
        return true;
      }
      const foreign = this.#triesOtherEra(message);
      if (foreign || !this.#isSound(message) || unreadable.length > 0) this.#excused.add(message);
      this.#triedOtherEra ||= foreign;
      return !foreign;
    });
  }

  #bindsServer(message: Message): boolean {
    if (message.kind === "stray")
      return !this.#garbled && !(this.#triedOtherEra && message.body.error && !message.body.id);
    if (message.kind !== "reply") return message.kind === "notification" || !this.#skippedInitialized;
    const { request, result } = message;
    this.#awaited.delete(request.body.id);
    if (request.method === "initialize" && this.#handshake === "sent") this.#handshake = result ? "answered" : "unsent";
    return !this.#excused.has(request);
  }

  /** A client of both eras may try either opening first. */
  #triesOtherEra(call: Call): boolean {
    if (!this.#legacy) return call.method === "initialize";
    if (call.method === "initialize") return false;
    return call.method === "server/discover" || (this.#handshake === "unsent" && versionOf(call) !== undefined);
  }

  #isSound(call: Call): boolean {
    const { body, frame, kind, method, params } = call;
    const envelope = this.#envelopeFault(call);
    if (kind === "request") this.#awaited.set(body.id, cut(method, 80));
    if (method === "notifications/cancelled") this.#awaited.delete(params.requestId);
    const inOrder = !this.#legacy || this.#followHandshake(call);
    if (envelope) {
      this.#garbled = true;
      this.#complain("envelope", envelope, frame);
      return false;
    }
    const name = cut(method, 80);
    if (!this.#protocol.kindOf("client", method) && spanOfMethod("client", method) && !method.startsWith("tasks/")) {
      this.#complain("schema", `${name} does not exist in ${this.#protocol.revision}.`, frame);
      return false;
    }
    const required = this.#legacy || kind !== "request" ? [] : [META.protocolVersion, META.clientCapabilities];
    const missing = required.filter((key) => dig(params, "_meta", key) === undefined);
    if (missing.length > 0) {
      this.#complain("meta", `The _meta of ${name} lacks ${missing.join(" and ")}.`, frame);
      return false;
    }
    const violations = this.#protocol.checkCall("client", { ...body, method });
    this.#report(name, violations, frame);
    return inOrder && violations.length === 0;
  }

  #envelopeFault({ body, kind, method }: Call): string | undefined {
    const { jsonrpc, id, params } = body;
    const name = cut(method, 80);
    if (typeof body.method !== "string") return "A message's method is not a string.";
    if (jsonrpc !== "2.0") return `${name} has ${quote(jsonrpc)} for jsonrpc, not "2.0".`;
    if (params !== undefined && !isObject(params)) return `The params of ${name} are not an object.`;
    const defined = this.#protocol.kindOf("client", method) ?? kind;
    if (defined !== kind)
      return `${name} is a ${defined}, but was sent ${kind === "request" ? "with" : "without"} an id.`;
    if (kind === "notification") return undefined;
    if (typeof id !== "string" && !Number.isInteger(id)) return `The id of ${name} is no string or integer.`;
    return this.#awaited.has(id) ? `${name} has the id of a request that is still open.` : undefined;
  }

  /** False when no revision had been asked for yet, so that none binds the reply. */
  #followHandshake({ kind, method, frame }: Call): boolean {
    const complain = (message: string): void => this.#complain("order", message, frame);
    const name = cut(method, 80);
    if (method === "initialize") {
      if (this.#handshake === "unsent") {
        this.#handshake = "sent";
        return true;
      }
      complain("initialize was sent a second time.");
      return false;
    }
    if (method === "notifications/initialized") [this.#initialized, this.#skippedInitialized] = [true, false];
    else if (kind === "notification" || method === "ping") return true;
    if (this.#handshake === "unsent") complain(`${name} was sent before initialize had succeeded.`);
    else if (this.#handshake === "sent") complain(`${name} was sent before the reply to initialize.`);
    else if (!this.#initialized) complain(`${name} was sent before notifications/initialized.`);
    this.#skippedInitialized = !this.#initialized;
    return this.#handshake !== "unsent";
  }

  #checkResponse(response: Reply | Stray): void {
    const { body, frame } = response;
    const complain = (message: string): void => {
      this.#garbled = true;
      this.#complain("envelope", message, frame);
    };
    const wellFormedError =
      Number.isInteger(dig(body, "error", "code")) && typeof dig(body, "error", "message") === "string";
    if (body.jsonrpc !== "2.0") complain(`A response has ${quote(body.jsonrpc)} for jsonrpc, not "2.0".`);
    else if ("result" in body === "error" in body) complain("A response needs exactly one of result and error.");
    else if ("error" in body && !wellFormedError) complain("An error lacks an integer code or a message.");
    else if (response.kind === "stray") {
      // An error without an id is the client's fair answer to what it could not read.
      if (!wellFormedError || (body.id ?? null) !== null) complain("A response answers no open request.");
    } else if (response.result) {
      const violations = this.#protocol.checkResult(response.request, body.result);
      this.#report(`the reply to ${cut(response.request.method, 80)}`, violations, frame);
    }
  }

  #report(what: string, violations: readonly Violation[], frame: Frame): void {
    for (const { path, message } of violations)
      this.#complain("schema", `In ${what}, ${formatPath(path) || "the result"} ${message}.`, frame);
  }
}
