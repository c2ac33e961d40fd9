import { loadProtocol, type Protocol, type Sender } from "../../schemas/protocol.js";
import { eraOf } from "../../schemas/revisions.js";
import { MessageReader, type Message } from "../wire/message.js";
import type { Frame } from "../wire/frame.js";
import { objectOr, type JsonObject } from "../basics/json.js";
import { startMonitors, type Monitoring } from "../run/monitoring.js";
import { Skip } from "../wire/outcomes.js";
import type { Scorecard } from "../run/scorecard.js";
import { StdioDecoder } from "../transports/stdio/decoder.js";
import type { Exit } from "../transports/stdio/spawn.js";
import { ClientAudit } from "./client-audit.js";
import { Negotiation } from "./negotiation.js";
import type { Recording } from "./recording.js";

/** The most frames that are held back while the revision is unknown. */
const LONGEST_OPENING = 1000;
/** The traffic is there, whatever flags a live run would need to cause it. */
const ALL_ALLOWED = { read: true, calls: { named: [], readOnly: true, answers: new Map() } };

const STOPPED_BY_HOST = new Set<unknown>(["SIGTERM", "SIGINT", "SIGHUP"]);

/** Judges one launch of a recording, as its bytes come. */
export class RecordedLaunch {
  readonly negotiation = new Negotiation();
  exit: Exit | undefined;

  readonly #recording: Recording;
  readonly #cardFor: (protocol: Protocol) => Scorecard;
  readonly #decoders: Partial<Record<Sender, StdioDecoder>>;
  readonly #pending: { frame: Frame; messages: Message[]; line: number }[] = [];
  #judging: { audit: ClientAudit; monitoring: Monitoring } | undefined;
  #lineRead = 0;

  constructor(recording: Recording, cardFor: (protocol: Protocol) => Scorecard) {
    this.#recording = recording;
    this.#cardFor = cardFor;
    const reader = new MessageReader();
    const hold = (frame: Frame): void => {
      const messages = reader.add(frame);
      this.#pending.push({ frame, messages, line: this.#lineRead });
      if (!this.#judging && !this.negotiation.settled) this.negotiation.add(messages, recording.discovered);
    };
    this.#decoders = { client: new StdioDecoder("client", hold), server: new StdioDecoder("server", hold) };
  }

  /** @throws {LimitExceeded} */
  async push(from: Sender, bytes: Buffer, line: number): Promise<void> {
    this.#lineRead = line;
    // The decoder waits to see whether a broken line goes on, but the server may already be answering it.
    if (from === "server") this.#decoders.client?.interrupt();
    this.#decoders[from]?.push(bytes);
    if (this.#judging || this.negotiation.settled || this.#pending.length > LONGEST_OPENING) await this.#judge();
  }

  close(from: Sender): void {
    // A server's output also ends when it is killed, so what is left over there waits for the exit.
    if (from === "server") return;
    this.#decoders.client?.end();
    delete this.#decoders.client;
  }

  /** Whether the server ended by itself, and not because the host had done with it. */
  get died(): boolean {
    if (!this.exit || STOPPED_BY_HOST.has(this.exit.signal)) return false;
    return this.exit.code !== 0 || this.#decoders.client !== undefined;
  }

  /** Gives the methods of the requests that were left without a reply. */
  async finish(): Promise<string[]> {
    if (this.exit?.signal === null) this.#decoders.server?.end();
    else this.#decoders.server?.interrupt();
    return (await this.#judge()).unanswered;
  }

  async #judge(): Promise<ClientAudit> {
    const { audit, monitoring } = (this.#judging ??= this.#begin());
    const { revision } = this.negotiation;
    for (const { frame, messages, line } of this.#pending.splice(0)) {
      this.#recording.lineJudged = line;
      const judged = audit.screen(frame, messages);
      // With no revision agreed, only the framing binds the server.
      monitoring.observe(frame, revision ? judged : []);
      for (const message of messages) this.#recording.see(message);
      if (revision) this.#recording.keepIfEarly(revision, frame, judged);
      await monitoring.settled();
    }
    return audit;
  }

  #begin(): { audit: ClientAudit; monitoring: Monitoring } {
    const { revision, clientRevision, clientCapabilities, serverCapabilities } = this.negotiation;
    const protocol = loadProtocol(clientRevision);
    if (revision) this.#recording.opened(revision, serverCapabilities);
    const scores = this.#cardFor(protocol)
      .of("monitor")
      .filter((score) => score.applies(serverCapabilities ?? declaring(score.rule.needs?.capability), ALL_ALLOWED));
    const capabilities = {
      client: clientCapabilities,
      get server(): JsonObject {
        if (!serverCapabilities) throw new Skip("the recording does not open with the server's capabilities");
        return serverCapabilities;
      },
    };
    return {
      audit: new ClientAudit(protocol, (...fault) => this.#recording.clientFault(...fault)),
      monitoring: startMonitors(scores, eraOf(clientRevision), capabilities),
    };
  }
}

/** Capabilities that hold just this dotted path. */
function declaring(path = ""): JsonObject {
  return objectOr(path.split(".").reduceRight<unknown>((inner, key) => ({ [key]: inner }), {}));
}
