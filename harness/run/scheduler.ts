import { loadProtocol } from "../../schemas/protocol.js";
import { eraOf, REVISIONS, type Revision } from "../../schemas/revisions.js";
import { dig, listOr } from "../basics/json.js";
import type { RunSettings } from "../basics/settings.js";
import { deferred } from "../basics/time.js";
import type { Client } from "../client/client.js";
import type { Connection } from "../client/connection.js";
import { Stopped, type ConnectionPool } from "../client/pool.js";
import type { RuleChoice } from "../rules/rule.js";
import { Connector, type HandshakeAttempt } from "../survey/connector.js";
import {
  initialize,
  LEGACY_REVISIONS,
  MODERN_REVISIONS,
  modernClient,
  modernListedIn,
  negotiated,
  NEWEST_LEGACY,
  provesModern,
} from "../survey/handshake.js";
import { Survey } from "../survey/survey.js";
import { allowsCalls } from "../tools/calls.js";
import type { Target } from "../transports/target.js";
import { ERROR, IMPOSSIBLE_VERSION } from "../wire/names.js";
import { errorIn, obstacleTo, resultIn, Unanswered, type Answer } from "../wire/outcomes.js";
import { BareClient } from "./bare-client.js";
import type { SharedFindings } from "./connection-keeper.js";
import type { Examination } from "./examine.js";
import { visitAsNarrowClients } from "./narrow-clients.js";
import { RevisionRun } from "./revision-run.js";
import { Scorecard } from "./scorecard.js";

const REVISIONS_WITH_ROOM = 3;

/**
 * Decides which processes to launch. Each revision gets one, which is also its survey. The one that tries the modern
 * opening goes on to try a future legacy version if it is refused, and one more tries an ancient version.
 */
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
  readonly #newCard: (revision: Revision) => Promise<Scorecard>;
  readonly #cards = new Map<Revision, Promise<Scorecard>>();
  readonly #work: Promise<void>[] = [];
  readonly #shared: SharedFindings;
  readonly #bare: BareClient;

  constructor(pool: ConnectionPool, target: Target, rules: RuleChoice | Promise<RuleChoice>, settings: RunSettings) {
    const { spec } = settings;
    this.#pool = pool;
    this.#target = target;
    this.#overHttp = target.transport !== "stdio";
    this.#settings = settings;
    this.#wanted = typeof spec === "string" ? REVISIONS : spec;
    this.survey = new Survey(typeof spec === "string" ? [] : spec);
    this.connector = new Connector(pool, this.survey);
    this.#bare = new BareClient(this, settings);
    const { observations } = this.survey;
    this.#shared = {
      confirmed: new Map(),
      observations,
      retires: false,
      crowded: () => pool.goOneAtATime(),
      hasRoom: () =>
        !this.#overHttp ||
        this.#wanted.filter((revision) => this.survey.accepted.has(revision)).length <= REVISIONS_WITH_ROOM,
      obstacle: () => target.obstacle?.(),
    };
    this.#newCard = async (revision) => new Scorecard(await rules, await loadProtocol(revision), target);
  }

  wants(revision: Revision): boolean {
    return this.#wanted.includes(revision);
  }

  card(revision: Revision): Promise<Scorecard> {
    const card = this.#cards.get(revision) ?? this.#newCard(revision);
    this.#cards.set(revision, card);
    return card;
  }

  async run(): Promise<void> {
    // On stdio 2025-03-26 goes first, so that its wait for a batch that is usually ignored overlaps the other launches.
    const urgency = (revision: Revision): number => Number(revision === "2025-03-26" && !this.#overHttp);
    const legacy = LEGACY_REVISIONS.filter((revision) => this.wants(revision)).sort((a, b) => urgency(b) - urgency(a));
    const oneLegacy = this.#settings.spec === "latest" || legacy.length === 0;
    // The first two launches, one for each era, show whether the server starts at all.
    const legacyOpened = deferred<unknown>();
    const [first] = legacy;
    const openings = [this.#track(oneLegacy || !first ? this.#openNewestLegacy() : this.#openLegacy(first))];
    const scouted = this.#track(this.#scoutModern(legacy.length > 0, legacyOpened.promise));
    if (!oneLegacy) openings.push(...legacy.slice(1).map((revision) => this.#track(this.#openLegacy(revision))));
    legacyOpened.resolve(Promise.all(openings));
    if (!oneLegacy && legacy.length > 1) void this.#track(this.#scoutVersion(IMPOSSIBLE_VERSION.ancient));
    void this.#track(Promise.all([legacyOpened.promise, scouted]).then(() => this.#lastResort()));
    // The list grows as openings lead to sessions.
    for (const work of this.#work) await work;
    await this.#track(this.#deepen());
    await this.#track(this.#bare.ensureCalls());
    const [newest] = LEGACY_REVISIONS.flatMap((revision) => this.runs.get(revision) ?? []);
    if (newest) await this.#track(visitAsNarrowClients(newest, this.connector, this.#settings));
    this.survey.discard(obstacleTo);
    if (this.#overHttp) await this.#track(this.#ruleOutSingleUse());
    if (allowsCalls(this.#settings.calls)) await this.#track(this.#examineTools());
  }

  async #examineTools(): Promise<void> {
    const { Examination } = await import("./examine.js");
    this.examination = new Examination(this.runs, this.#target, this.#settings);
    await this.examination.run();
  }

  /** What fails under one revision is tried in full under all, and everything is under the newest of each era. */
  async #deepen(): Promise<void> {
    const runs = [...this.runs.values()];
    const leaders = runs.filter(({ card }) => leadsEra(card.revision, [...this.runs.keys()]));
    await Promise.all(leaders.map((run) => run.deepen(() => true)));
    const failed = runs.flatMap(({ card }) => card.scores.filter(({ hasFailed }) => hasFailed)).map(({ rule }) => rule);
    await Promise.all(runs.map((run) => run.deepen((rule) => failed.includes(rule))));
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

  async #scoutModern(judgesLegacy: boolean, legacyOpened: Promise<unknown>, alone = false): Promise<void> {
    const wanted = MODERN_REVISIONS.filter((revision) => this.wants(revision));
    const connection = await this.connector.scoutModern(wanted, alone);
    this.survey.takeLateDiscovery(connection);
    const { unsupported, supported, revision } = this.survey.discovery;
    const modern = provesModern(supported) || (provesModern(unsupported) && !resultIn(supported));
    const obstacle = obstacleTo(supported) ?? obstacleTo(unsupported);
    if (obstacle) {
      for (const untried of MODERN_REVISIONS) this.survey.blocked.set(untried, obstacle);
      delete this.survey.discovery.unsupported;
      await connection.close();
      return;
    }
    if (modern) this.#acceptModern();

    let trouble: Answer | undefined;
    if (modern && this.wants(revision) && supported) {
      void this.#track(this.#judgeModern(await modernClient(connection, revision, supported)));
    } else if (connection.endedBecause || !judgesLegacy) {
      trouble = [unsupported, supported].findLast((answer) => answer instanceof Unanswered && answer.kind === "ended");
      await connection.close();
    } else {
      // This is also how a dual-era client falls back.
      const handshake = await initialize(connection, IMPOSSIBLE_VERSION.future, {});
      if (provesModern(this.survey.takeLateDiscovery(connection)))
        return this.#restartAsModern(connection, legacyOpened);
      const working = await this.#workingHandshake({ connection, handshake });
      if (working) {
        this.survey.handshakes.push(handshake);
        return this.#bare.visit(working);
      }
      trouble = handshake.answer;
    }
    await legacyOpened;
    if (!LEGACY_REVISIONS.some((revision) => this.survey.accepted.has(revision))) return;
    const diedOnDiscovery = trouble instanceof Unanswered && trouble.request.method !== "initialize";
    // A process that took neither opening may only have lost a lock to another launch.
    const inDoubt = judgesLegacy ? trouble !== undefined : errorIn(supported)?.code !== ERROR.methodNotFound;
    if (!modern && inDoubt && !diedOnDiscovery && connection.hadCompany)
      return this.#scoutModern(judgesLegacy, legacyOpened, true);
    if (!judgesLegacy) return;
    const freshOneWorks = await this.#scoutVersion(IMPOSSIBLE_VERSION.future);
    if (!modern && !obstacleTo(trouble) && (freshOneWorks || diedOnDiscovery)) this.survey.failedFallback = trouble;
  }

  /** The scout judges the revision that it asked for. Any other that the server lists gets a connection of its own. */
  #acceptModern(): void {
    const { accepted, discovery } = this.survey;
    const listed = [discovery.unsupported, discovery.supported].flatMap(modernListedIn);
    const others = [...new Set(listed)].filter(
      (revision) => revision !== discovery.revision && !accepted.has(revision),
    );
    for (const revision of [discovery.revision, ...others]) accepted.add(revision);
    if (this.#settings.spec === "latest") return;
    for (const revision of others.filter((other) => this.wants(other)))
      void this.#track(this.connector.modern(revision, false).then((client) => this.#judgeModern(client)));
  }

  async #restartAsModern(connection: Connection, legacyOpened: Promise<unknown>): Promise<void> {
    this.#acceptModern();
    await connection.close();
    const { revision } = this.survey.discovery;
    if (this.wants(revision)) await this.#judgeModern(await this.connector.modern(revision, false));
    await legacyOpened;
    await this.#scoutVersion(IMPOSSIBLE_VERSION.future);
  }

  /** Whether the process could be opened. */
  async #scoutVersion(version: string): Promise<boolean> {
    const opening = await this.connector.handshake(version, {});
    this.survey.handshakes.push(opening.handshake);
    if (resultIn(opening.handshake.answer)) await this.#bare.visit(opening);
    return resultIn(opening.handshake.answer) !== undefined;
  }

  /** When an impossible version is refused, a real one shows whether the process is still fit for use. */
  async #workingHandshake({ connection, handshake }: HandshakeAttempt): Promise<HandshakeAttempt | undefined> {
    const real = LEGACY_REVISIONS.find((revision) => this.survey.accepted.has(revision)) ?? NEWEST_LEGACY;
    const last = errorIn(handshake.answer) ? await initialize(connection, real, {}) : handshake;
    if (resultIn(last.answer)) return { connection, handshake: last };
    await connection.close();
    return undefined;
  }

  async #lastResort(): Promise<void> {
    const { accepted, discovery } = this.survey;
    const refused = this.survey.realHandshakes.every(({ answer }) => errorIn(answer));
    if (accepted.size > 0 || !refused || !discovery.supported || !this.wants(discovery.revision)) return;
    if (this.survey.blocked.has(discovery.revision)) return;
    const client = await this.connector.modernWithoutDiscovery(discovery.supported);
    if (client) accepted.add(discovery.revision);
    await this.#judgeModern(client);
  }

  async #judgeModern(client: Client | undefined): Promise<void> {
    if (client) await this.#judge(client, (alone) => this.connector.modernAgain(client, alone), client.revision);
  }

  async #judge(
    client: Client | undefined,
    reopen: (alone: boolean) => Promise<Client | undefined>,
    revision: Revision,
  ): Promise<void> {
    if (!client) return void this.survey.blocked.set(revision, "the server could not be opened again");
    this.#settings.onProgress?.({ message: `Checking ${client.revision}` });
    const isThorough = !this.#overHttp || this.#settings.spec === "latest" || leadsEra(revision, this.#wanted);
    const run = new RevisionRun(await this.card(revision), client, this.#settings, reopen, this.#shared, isThorough);
    this.runs.set(client.revision, run);
    this.survey.contacts.set(client.revision, run.contact);
    await run.run();
  }
}

function leadsEra(revision: Revision, among: readonly Revision[]): boolean {
  return !among.some((other) => other > revision && eraOf(other) === eraOf(revision));
}
