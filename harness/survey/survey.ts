import type { Diagnosis, ServerProfile } from "../../reports/report.js";
import { eraOf, isRevision, NEWEST_MODERN, REVISIONS, type Revision } from "../../schemas/revisions.js";
import type { JsonObject } from "../basics/json.js";
import { Connection } from "../client/connection.js";
import type { Authorization } from "../oauth/authorization.js";
import type { Stage } from "../render/stage.js";
import type { CallOutcome } from "../tools/calls.js";
import type { HttpExchange } from "../wire/frame.js";
import { Unanswered, type Answer } from "../wire/outcomes.js";
import type { FirstContact } from "./contact.js";
import { SdkClues } from "./sdk.js";

export interface Handshake {
  /** A revision, or a version that does not exist. */
  readonly asked: string;
  readonly answer: Answer;
  /** The `protocolVersion` of the result, if it is a string. */
  readonly offered: string | undefined;
}

/** How the server answered each opening, and what follows from that. */
export class Survey {
  /** The revisions named in `--spec`. */
  readonly named: readonly Revision[];
  /** Each version asked for with `initialize`. */
  readonly handshakes: Handshake[] = [];
  /** `server/discover` as a fresh process's first request, with an impossible version; then with `revision`. */
  readonly discovery: { revision: Revision; unsupported?: Answer; supported?: Answer } = { revision: NEWEST_MODERN };
  /** Openings that failed with a real host's capabilities and then worked with none. */
  readonly refusedHostCapabilities = new Map<Revision, Answer>();
  /** What a legacy server did where a dual-era client falls back from `server/discover`, if a fresh process did better. */
  failedFallback: Answer | undefined;
  /** An opening that failed only because another connection was open, or had been. */
  refusedSecondClient: Answer | undefined;
  /** The exchanges in which serving one session ended another. */
  eviction: HttpExchange[] | undefined;
  unsharedSessions: Diagnosis | undefined;
  /** Revisions that the server may speak, with what kept the checker from finding out. */
  readonly blocked = new Map<Revision, string>();
  /** Set over HTTP, when the user gave credentials or the server locked the checker out. */
  authorization: Authorization | undefined;
  /** Set under `--render`. */
  stage: Stage | undefined;
  /** How the allowed calls went for a legacy client with no capabilities. */
  readonly bareCalls = new Map<Revision, CallOutcome[]>();
  /** The tools that were listed for a legacy client with no capabilities. */
  bareTools: readonly JsonObject[] | undefined;
  /** Under each revision that was judged. */
  readonly contacts = new Map<Revision, FirstContact>();
  readonly sdkClues = new SdkClues();
  readonly observations = new Set<string>();
  /** The revisions under which an opening succeeded, or that the server showed itself to speak. */
  readonly accepted = new Set<Revision>();

  constructor(named: readonly Revision[]) {
    this.named = named;
  }

  /** Those accepted, and those that it offered and that were not put to the test. */
  get revisions(): Revision[] {
    const offered = new Set(
      this.handshakes.filter(({ asked, offered }) => offered !== asked).map(({ offered }) => offered),
    );
    return REVISIONS.filter(
      // Some SDKs name a modern revision in `initialize` without implementing it.
      (revision) =>
        this.accepted.has(revision) ||
        (eraOf(revision) === "legacy" && offered.has(revision) && !this.#asked(revision)),
    );
  }

  get unasked(): Revision[] {
    const spoken = this.revisions;
    return REVISIONS.filter((revision) => !this.#asked(revision) && !spoken.includes(revision));
  }

  get era(): ServerProfile["era"] {
    const [first, second] = new Set(this.revisions.map(eraOf));
    return second ? "dual" : (first ?? null);
  }

  /** The handshakes that asked for a real revision. */
  get realHandshakes(): Handshake[] {
    return this.handshakes.filter(({ asked }) => isRevision(asked));
  }

  /** Strikes out the handshakes that say nothing about their version, and blocks those revisions. */
  discard(reasonFor: (answer: Answer) => string | undefined): void {
    for (const handshake of this.handshakes.splice(0)) {
      const reason = reasonFor(handshake.answer);
      if (!reason) this.handshakes.push(handshake);
      else if (isRevision(handshake.asked)) this.blocked.set(handshake.asked, reason);
    }
  }

  /** A slow start can look like a legacy server's silence. Gives the late answer for the real version, if one came. */
  takeLateDiscovery(connection: Connection): Answer | undefined {
    const { discovery } = this;
    const late = (answer: Answer | undefined): Answer | undefined =>
      answer instanceof Unanswered ? connection.replyIfAny(answer.request) : undefined;
    const [unsupported, supported] = [late(discovery.unsupported), late(discovery.supported)];
    if (unsupported) discovery.unsupported = unsupported;
    if (supported) discovery.supported = supported;
    return supported;
  }

  #asked(revision: Revision): boolean {
    if (eraOf(revision) === "modern") return this.discovery.unsupported !== undefined;
    return this.handshakes.some(({ asked }) => asked === revision);
  }
}
