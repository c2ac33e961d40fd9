import type { Revision } from "../../schemas/revisions.js";
import type { Client } from "../client/client.js";
import type { Connection } from "../client/connection.js";
import type { Connector, HandshakeAttempt } from "../survey/connector.js";
import {
  initialize,
  LEGACY_REVISIONS,
  MODERN_REVISIONS,
  modernClient,
  modernListedIn,
  NEWEST_LEGACY,
  provesModern,
} from "../survey/handshake.js";
import type { Survey } from "../survey/survey.js";
import { ERROR, IMPOSSIBLE_VERSION } from "../wire/names.js";
import { errorIn, obstacleTo, resultIn, Unanswered, type Answer } from "../wire/outcomes.js";

interface ScoutHost {
  readonly latestOnly: boolean;
  wants(revision: Revision): boolean;
  /** Work that goes on beside the caller's. */
  track(strand: Promise<unknown>): Promise<void>;
  judge(client: Client, reopen: (alone: boolean) => Promise<Client | undefined>, revision: Revision): Promise<void>;
  /** Takes over a connection that was opened without capabilities. */
  visit(opening: HandshakeAttempt): Promise<void>;
}

/** Tries the modern opening, and versions that do not exist. If it is refused, its process goes on to a future version. */
export class Scout {
  readonly #survey: Survey;
  readonly #connector: Connector;
  readonly #host: ScoutHost;

  constructor(survey: Survey, connector: Connector, host: ScoutHost) {
    this.#survey = survey;
    this.#connector = connector;
    this.#host = host;
  }

  async modern(judgesLegacy: boolean, legacyOpened: Promise<unknown>, alone = false): Promise<void> {
    const wanted = MODERN_REVISIONS.filter((revision) => this.#host.wants(revision));
    const connection = await this.#connector.scoutModern(wanted, alone);
    this.#survey.takeLateDiscovery(connection);
    const { unsupported, supported, revision } = this.#survey.discovery;
    const modern = provesModern(supported) || (provesModern(unsupported) && !resultIn(supported));
    const obstacle = obstacleTo(supported) ?? obstacleTo(unsupported);
    if (obstacle) {
      for (const untried of MODERN_REVISIONS) this.#survey.blocked.set(untried, obstacle);
      delete this.#survey.discovery.unsupported;
      await connection.close();
      return;
    }
    if (modern) this.#acceptModern();

    let trouble: Answer | undefined;
    if (modern && this.#host.wants(revision) && supported) {
      void this.#host.track(this.#judgeModern(modernClient(connection, revision, supported)));
    } else if (connection.endedBecause || !judgesLegacy) {
      trouble = [unsupported, supported].findLast((answer) => answer instanceof Unanswered && answer.kind === "ended");
      await connection.close();
    } else {
      // This is also how a dual-era client falls back.
      const handshake = await initialize(connection, IMPOSSIBLE_VERSION.future, {});
      if (provesModern(this.#survey.takeLateDiscovery(connection)))
        return this.#restartAsModern(connection, legacyOpened);
      const working = await this.#workingHandshake({ connection, handshake });
      if (working) {
        this.#survey.handshakes.push(handshake);
        return this.#host.visit(working);
      }
      trouble = handshake.answer;
    }
    await legacyOpened;
    if (!LEGACY_REVISIONS.some((revision) => this.#survey.accepted.has(revision))) return;
    const diedOnDiscovery = trouble instanceof Unanswered && trouble.request.method !== "initialize";
    // A process that took neither opening may only have lost a lock to another launch.
    const inDoubt = judgesLegacy ? trouble !== undefined : errorIn(supported)?.code !== ERROR.methodNotFound;
    if (!modern && inDoubt && !diedOnDiscovery && connection.hadCompany)
      return this.modern(judgesLegacy, legacyOpened, true);
    if (!judgesLegacy) return;
    const freshOneWorks = await this.version(IMPOSSIBLE_VERSION.future);
    if (!modern && !obstacleTo(trouble) && (freshOneWorks || diedOnDiscovery)) this.#survey.failedFallback = trouble;
  }

  /** The scout judges the revision that it asked for. Any other that the server lists gets a connection of its own. */
  #acceptModern(): void {
    const { accepted, discovery } = this.#survey;
    const listed = [discovery.unsupported, discovery.supported].flatMap(modernListedIn);
    const others = [...new Set(listed)].filter(
      (revision) => revision !== discovery.revision && !accepted.has(revision),
    );
    for (const revision of [discovery.revision, ...others]) accepted.add(revision);
    if (this.#host.latestOnly) return;
    for (const revision of others.filter((other) => this.#host.wants(other)))
      void this.#host.track(this.#connector.modern(revision, false).then((client) => this.#judgeModern(client)));
  }

  async #restartAsModern(connection: Connection, legacyOpened: Promise<unknown>): Promise<void> {
    this.#acceptModern();
    await connection.close();
    const { revision } = this.#survey.discovery;
    if (this.#host.wants(revision)) await this.#judgeModern(await this.#connector.modern(revision, false));
    await legacyOpened;
    await this.version(IMPOSSIBLE_VERSION.future);
  }

  /** Whether the process could be opened. */
  async version(version: string): Promise<boolean> {
    const opening = await this.#connector.handshake(version, {});
    this.#survey.handshakes.push(opening.handshake);
    if (resultIn(opening.handshake.answer)) await this.#host.visit(opening);
    return resultIn(opening.handshake.answer) !== undefined;
  }

  /** When an impossible version is refused, a real one shows whether the process is still fit for use. */
  async #workingHandshake({ connection, handshake }: HandshakeAttempt): Promise<HandshakeAttempt | undefined> {
    const real = LEGACY_REVISIONS.find((revision) => this.#survey.accepted.has(revision)) ?? NEWEST_LEGACY;
    const last = errorIn(handshake.answer) ? await initialize(connection, real, {}) : handshake;
    if (resultIn(last.answer)) return { connection, handshake: last };
    await connection.close();
    return undefined;
  }

  async lastResort(): Promise<void> {
    const { accepted, discovery } = this.#survey;
    const refused = this.#survey.realHandshakes.every(({ answer }) => errorIn(answer));
    if (accepted.size > 0 || !refused || !discovery.supported || !this.#host.wants(discovery.revision)) return;
    if (this.#survey.blocked.has(discovery.revision)) return;
    const client = await this.#connector.modernWithoutDiscovery(discovery.supported);
    if (client) accepted.add(discovery.revision);
    await this.#judgeModern(client);
  }

  async #judgeModern(client: Client | undefined): Promise<void> {
    if (client) await this.#host.judge(client, (alone) => this.#connector.modernAgain(client, alone), client.revision);
  }
}
