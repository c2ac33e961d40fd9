import { keyOf } from "../client/client.js";
import type { Connection } from "../client/connection.js";
import type { Call } from "../wire/message.js";
import { dig, quote } from "../basics/json.js";
import { Blocked, type Unanswered } from "../wire/outcomes.js";
import type { LostRequest, Probe, RevisionRecord } from "../rules/rule.js";
import type { Score } from "./scorecard.js";

/** Of the requests that were open beside a lost one, this many go into its evidence. */
const COMPANIONS_SHOWN = 4;

type Entry = LostRequest & { readonly connection: Connection };

/** Keeps account of the requests that got no reply under one revision, so that each is one finding. */
export class Losses {
  /** Requests that went unanswered even alone, by `keyOf`. */
  readonly hopeless = new Map<string, Blocked>();
  count = 0;

  readonly #standing: Entry[] = [];
  readonly #passing: Entry[] = [];

  get record(): Omit<RevisionRecord, "endings"> {
    // A reply that came after its timeout was slow, which breaks no rule.
    const stillLost = ({ connection, loss }: Entry): boolean => !connection.replyIfAny(loss.request);
    return { unanswered: this.#standing.filter(stillLost), intermittent: this.#passing.filter(stillLost) };
  }

  /** Holds a loss against the rule that answers for it, and gives what blocks the others. */
  charge(loss: Unanswered, connection: Connection, score?: Score<Probe>): Blocked {
    this.count++;
    let blocked = new Blocked(loss.message);
    // An error status alone is a fair answer to a request that is faulty on purpose.
    const fairlyRefused = loss.request.frame.intent?.faulty && (loss.exchange?.status ?? 500) < 500;
    if (loss.kind === "silence" && connection.garbled) {
      blocked = new Blocked("a reply could not be read or matched to its request");
    } else if (score?.rule.failsOnSilence) {
      score.judge.fail("", loss.message, loss);
      blocked = new Blocked(`${loss.request.method} got no reply: see ${score.rule.id}`);
    } else if (!fairlyRefused) {
      this.#standing.push({ subject: subjectOf(loss), loss, connection });
    }
    const key = keyOf(loss.request);
    if (key) this.hopeless.set(key, blocked);
    return blocked;
  }

  lostBeside(loss: Unanswered, others: readonly Call[], connection: Connection): void {
    const onlyBeside = others.slice(0, COMPANIONS_SHOWN).map(({ frame }) => frame);
    this.#standing.push({ subject: "pipelined requests", loss, onlyBeside, connection });
  }

  cameAndWent(loss: Unanswered, connection: Connection): void {
    // Which request it hits is chance, and a subject is the same in every run.
    const subject = { silence: "no reply", ended: "a crash", refused: "an HTTP error" }[loss.kind];
    this.#passing.push({ subject, loss, connection });
  }
}

function subjectOf({ after, request }: Unanswered): string {
  const suspect = after ? dig(after.value, "method") : request.method;
  const { name } = request.params;
  const tool = suspect === "tools/call" && typeof name === "string" ? ` of ${quote(name)}` : "";
  return typeof suspect === "string" ? suspect + tool : "";
}
