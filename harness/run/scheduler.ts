import { loadProtocol } from "../../schemas/protocol.js";
import { eraOf, REVISIONS, type Revision } from "../../schemas/revisions.js";
import { dig, listOr } from "../basics/json.js";
import type { RunSettings } from "../basics/settings.js";
import { deferred } from "../basics/time.js";
import type { Client } from "../client/client.js";
import { Stopped, type ConnectionPool } from "../client/pool.js";
import type { Rule, RuleChoice } from "../rules/rule.js";
import { Connector, type HandshakeAttempt } from "../survey/connector.js";
import { LEGACY_REVISIONS, legacyRevision, negotiated, NEWEST_LEGACY } from "../survey/handshake.js";
import { Survey } from "../survey/survey.js";
import { allowsCalls } from "../tools/calls.js";
import type { Target } from "../transports/target.js";
import { dayBefore } from "../wire/names.js";
import { errorIn, obstacleTo, resultIn, Unanswered, type Answer } from "../wire/outcomes.js";
import { BareClient } from "./bare-client.js";
import type { SharedFindings } from "./connection-keeper.js";
import type { Examination } from "./examine.js";
import { visitAsNarrowClients } from "./narrow-clients.js";
import { RevisionRun } from "./revision-run.js";
import { Scorecard } from "./scorecard.js";
import { Scout } from "./scout.js";

const REVISIONS_WITH_ROOM = 3;
/** On stdio it starts first, so that its wait for a batch that is usually ignored overlaps the other launches. */
const WITH_BATCHES: Revision = "2025-03-26";

/** Decides which processes to launch. Each revision gets one, which is also its survey, and the scout one or two. */
export class Scheduler {
  readonly survey: Survey;
  readonly connector: Connector;
  readonly runs = new Map<Revision, RevisionRun>();
  examination: Examination | undefined;

  readonly #pool: ConnectionPool;
  readonly #target: Target;
  readonly #overHttp: boolean;
  readonly #settings: RunSettings;
  readonly #wanted: readonly Revision[];
  readonly #rules: RuleChoice;
  readonly #cards = new Map<Revision, Scorecard>();
  readonly #work: Promise<void>[] = [];
  readonly #shared: SharedFindings;
  readonly #bare: BareClient;
  readonly #scout: Scout;

  constructor(pool: ConnectionPool, target: Target, rules: RuleChoice, settings: RunSettings) {
    const { spec } = settings;
    this.#pool = pool;
    this.#target = target;
    this.#overHttp = target.transport !== "stdio";
    this.#settings = settings;
    this.#rules = rules;
    this.#wanted = typeof spec === "string" ? REVISIONS : spec;
    this.survey = new Survey(typeof spec === "string" ? [] : spec);
    this.connector = new Connector(pool, this.survey);
    this.#bare = new BareClient(this, settings);
    this.#scout = new Scout(this.survey, this.connector, {
      latestOnly: spec === "latest",
      wants: (revision) => this.wants(revision),
      track: (strand) => this.#track(strand),
      judge: (...opened) => this.#judge(...opened),
      visit: (opening) => this.#bare.visit(opening),
    });
    const { observations, sdkClues } = this.survey;
    pool.observer = (_frame, messages) => sdkClues.note(messages);
    this.#shared = {
      confirmed: new Map(),
      observations,
      retires: false,
      crowded: () => pool.goOneAtATime(),
      hasRoom: (most = REVISIONS_WITH_ROOM) =>
        !this.#overHttp || this.#wanted.filter((revision) => this.survey.accepted.has(revision)).length <= most,
      isKnownFault(rule, revision) {
        const sdk = sdkClues.sdk();
        return sdk !== null && rules.isKnownFault?.(sdk.name, { rule, revision }, target.transport) === true;
      },
      obstacle: () => target.obstacle?.(),
    };
  }

  wants(revision: Revision): boolean {
    return this.#wanted.includes(revision);
  }

  card(revision: Revision): Scorecard {
    const card = this.#cards.get(revision) ?? new Scorecard(this.#rules, loadProtocol(revision), this.#target);
    this.#cards.set(revision, card);
    return card;
  }

  async run(): Promise<void> {
    const legacy = LEGACY_REVISIONS.filter((revision) => this.wants(revision));
    const [newest = NEWEST_LEGACY] = legacy;
    const oneLegacy = this.#settings.spec === "latest" || legacy.length === 0;
    const first = this.#overHttp || !legacy.includes(WITH_BATCHES) ? newest : WITH_BATCHES;
    // The first two launches, one for each era, show whether the server starts at all.
    const legacyOpened = deferred<unknown>();
    const openings = new Map([[first, this.#track(oneLegacy ? this.#openNewestLegacy() : this.#openLegacy(first))]]);
    // That one is starting already. Over HTTP the card has to wait for the transport to be known.
    if (!this.#overHttp) this.card(first);
    const scouted = this.#track(this.#scout.modern(legacy.length > 0, legacyOpened.promise));
    for (const revision of oneLegacy ? [] : legacy)
      if (revision !== first) openings.set(revision, this.#track(this.#openLegacy(revision)));
    legacyOpened.resolve(Promise.all(openings.values()));
    if (openings.size > 1) void this.#track(this.#scoutNearMiss(openings.get(newest)));
    void this.#track(Promise.all([legacyOpened.promise, scouted]).then(() => this.#scout.lastResort()));
    // The list grows as openings lead to sessions.
    for (const work of this.#work) await work;
    await this.#track(this.#deepen());
    await this.#track(this.#bare.ensureCalls());
    const [newestRun] = LEGACY_REVISIONS.flatMap((revision) => this.runs.get(revision) ?? []);
    if (newestRun) await this.#track(visitAsNarrowClients(newestRun, this.connector, this.#settings));
    this.survey.discard(obstacleTo);
    if (this.#overHttp) await this.#track(this.#ruleOutSingleUse());
    if (allowsCalls(this.#settings.calls)) await this.#track(this.#examineTools());
  }

  /** The version to try depends on the newest that the server speaks. */
  async #scoutNearMiss(newestOpened: Promise<void> | undefined): Promise<void> {
    await newestOpened;
    const newest = this.survey.revisions.findLast(legacyRevision) ?? NEWEST_LEGACY;
    if (this.#pool.everStarted) await this.#scout.version(dayBefore(newest));
  }

  async #examineTools(): Promise<void> {
    const { Examination } = await import("./examine.js");
    this.examination = new Examination(this.runs, this.#target, this.#settings);
    await this.examination.run();
  }

  /** Everything is tried in full under the newest revision of an era, and a rule under all where they disagree on it. */
  async #deepen(): Promise<void> {
    const runs = [...this.runs.values()];
    const leaders = runs.filter(({ card }) => leadsEra(card.revision, [...this.runs.keys()]));
    await Promise.all(leaders.map((run) => run.deepen(() => true)));
    const faults = new Map(runs.map(({ card }) => [card.revision, card.faults()]));
    const differs = (revision: Revision, rule: Rule): boolean =>
      [...faults].some(
        ([other, own]) => eraOf(other) === eraOf(revision) && own.get(rule) !== faults.get(revision)?.get(rule),
      );
    await Promise.all(runs.map((run) => run.deepen((rule) => differs(run.card.revision, rule))));
  }

  /** Some HTTP servers take one session in their life, which looks like the refusal of every other revision. */
  async #ruleOutSingleUse(): Promise<void> {
    const accepted = LEGACY_REVISIONS.find((revision) => this.survey.accepted.has(revision));
    if (!accepted || this.survey.handshakes.every(({ answer }) => resultIn(answer))) return;
    const { connection, handshake } = await this.connector.handshake(accepted, {});
    await connection.close();
    if (resultIn(handshake.answer)) return;
    const gone = handshake.answer instanceof Unanswered && handshake.answer.kind === "ended";
    if (!gone && !obstacleTo(handshake.answer)) this.survey.refusedSecondClient = handshake.answer;
    this.survey.discard((answer) => (resultIn(answer) ? undefined : "the server took no further client"));
  }

  /** A bug in one strand stops them all, so that none is left waiting. */
  #track(strand: Promise<unknown>): Promise<void> {
    const tracked = strand.then(
      () => {},
      (thrown: unknown) => (thrown instanceof Stopped ? undefined : this.#pool.stop(thrown)),
    );
    this.#work.push(tracked);
    return tracked;
  }

  async #openLegacy(asked: Revision, takeCounterOffer = false): Promise<Answer> {
    const opening = await this.connector.legacy(asked);
    this.survey.handshakes.push(opening.handshake);
    const revision = negotiated(opening.handshake);
    const usable = revision === asked || takeCounterOffer ? revision : undefined;
    if (usable) this.survey.accepted.add(usable);
    if (usable && this.wants(usable)) {
      const reopen = async (alone: boolean, first?: HandshakeAttempt): Promise<Client | undefined> => {
        const launch = (): Promise<HandshakeAttempt> => this.connector.legacy(usable, alone);
        return this.connector.client(first ?? (await launch()), launch);
      };
      void this.#track(reopen(false, opening).then((client) => this.#judge(client, reopen, usable)));
    } else {
      void this.#track(opening.connection.close());
    }
    return opening.handshake.answer;
  }

  async #openNewestLegacy(): Promise<void> {
    let candidates = LEGACY_REVISIONS;
    for (let [next] = candidates; next; [next] = candidates) {
      const answer = await this.#openLegacy(next, true);
      if (resultIn(answer) || !this.#pool.everStarted || this.#settings.spec !== "latest") return;
      const supported = listOr(dig(errorIn(answer)?.data, "supported"));
      candidates = candidates.slice(1).filter((revision) => supported.length === 0 || supported.includes(revision));
    }
  }

  async #judge(
    client: Client | undefined,
    reopen: (alone: boolean) => Promise<Client | undefined>,
    revision: Revision,
  ): Promise<void> {
    if (!client) return void this.survey.blocked.set(revision, "the server could not be opened again");
    this.#settings.onProgress?.({ message: `Checking ${client.revision}` });
    const isThorough = !this.#overHttp || this.#settings.spec === "latest" || leadsEra(revision, this.#wanted);
    const run = new RevisionRun(this.card(revision), client, this.#settings, reopen, this.#shared, isThorough);
    this.runs.set(client.revision, run);
    this.survey.contacts.set(client.revision, run.contact);
    await run.run();
  }
}

function leadsEra(revision: Revision, among: readonly Revision[]): boolean {
  return !among.some((other) => other > revision && eraOf(other) === eraOf(revision));
}
